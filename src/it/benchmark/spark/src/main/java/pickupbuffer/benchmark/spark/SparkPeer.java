package pickupbuffer.benchmark.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.SparkSession;

/** Runs SQL files in Spark. Each argument is a file to run, or {@code --name=value} to set a variable. */
public final class SparkPeer {
    private SparkPeer() {}

    public static void main(String[] args) throws IOException {
        try (SparkSession spark = SparkSession.builder()
                .config(onThisMachineOrYarn())
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.log.level", "WARN")
                .config(
                        "spark.sql.shuffle.partitions",
                        8L * Runtime.getRuntime().availableProcessors())
                .getOrCreate()) {
            for (String arg : args) {
                if (arg.startsWith("--")) {
                    String[] nameAndValue = arg.substring(2).split("=", 2);
                    spark.conf().set(nameAndValue[0], nameAndValue[1]);
                } else {
                    run(spark, Path.of(arg));
                }
            }
        }
    }

    /** On YARN, one executor has all the cores, and finds Spark's jars on the node, as where Spark is installed. */
    private static SparkConf onThisMachineOrYarn() {
        String jars = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar"))
                .map(jar -> "local:" + jar)
                .collect(Collectors.joining(","));
        return new SparkConf()
                .setIfMissing("spark.master", "local[*]")
                .set("spark.yarn.jars", jars)
                .set("spark.executor.instances", "1")
                .set(
                        "spark.executor.cores",
                        Integer.toString(Runtime.getRuntime().availableProcessors()))
                .set("spark.executor.memory", "4g")
                .set("spark.executor.extraJavaOptions", "-XX:+UseParallelGC");
    }

    /** Spark takes one statement at a time. A statement ends with a semicolon at the end of a line. */
    private static void run(SparkSession spark, Path script) throws IOException {
        for (String statement :
                Files.readString(script).replaceAll("(?m)^\\s*--.*$", "").split("(?m);$")) {
            if (!statement.isBlank()) {
                spark.sql(statement.strip());
            }
        }
    }
}
