package pickupbuffer.benchmark.run;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/** HDFS and YARN in a process of their own, and the commands that a client of theirs gives. */
public final class YarnCluster implements Closeable {
    private static final String OPEN_JAVA_LANG = "--add-opens=java.base/java.lang=ALL-UNNAMED";

    private final Project project;
    private final Path folder;
    private final Process servers;
    private final Set<Path> uploaded = new HashSet<>();

    /** The cluster keeps its files in a new folder inside this one. */
    public YarnCluster(Project project, Path parent) throws IOException, InterruptedException {
        this.project = project;
        folder = Files.createTempDirectory(parent, "cluster-");
        servers = start(hadoopClass("pickupbuffer.benchmark.hadoop.ClusterMain", folder.toString()), "servers.log");
        while (Files.notExists(confFolder())) {
            if (!servers.isAlive()) {
                throw new BenchmarkFailure("The cluster did not start. See " + folder.resolve("servers.log"));
            }
            Thread.sleep(200);
        }
    }

    /** Its HADOOP_CONF_DIR. */
    Path confFolder() {
        return folder.resolve("conf");
    }

    /** What the {@code hadoop} script runs for {@code hadoop jar}. */
    List<String> hadoopJar() throws IOException {
        return hadoopClass("org.apache.hadoop.util.RunJar", project.jobJar().toString());
    }

    /** The copy in HDFS of a local file. It is made on first use. */
    String copyOf(Path local) throws IOException, InterruptedException {
        String copy = "hdfs:///" + local.getFileName();
        if (uploaded.add(local)) {
            fs("-put", local.toString(), copy);
        }
        return copy;
    }

    /** Moves a folder out of HDFS. */
    void download(String source, Path target) throws IOException, InterruptedException {
        fs("-get", source, target.toString());
        fs("-rm", "-r", "-skipTrash", source);
    }

    /** Where the DataNode keeps its blocks. */
    Path blocks() {
        return folder.resolve("hdfs/data");
    }

    @Override
    public void close() throws IOException {
        servers.getOutputStream().close();
        servers.onExit().join();
        FileUtils.deleteDirectory(blocks().toFile());
    }

    private void fs(String... arguments) throws IOException, InterruptedException {
        if (start(hadoopClass("org.apache.hadoop.fs.FsShell", arguments), "fs.log")
                        .waitFor()
                != 0) {
            throw new BenchmarkFailure("hadoop fs %s failed. See %s".formatted(arguments[0], folder.resolve("fs.log")));
        }
    }

    private List<String> hadoopClass(String mainClass, String... arguments) throws IOException {
        String classpath = confFolder() + File.pathSeparator + project.classpath("hadoop");
        List<String> command =
                new ArrayList<>(List.of(Commands.JAVA, OPEN_JAVA_LANG, "-classpath", classpath, mainClass));
        command.addAll(List.of(arguments));
        return command;
    }

    private Process start(List<String> command, String log) throws IOException {
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(log).toFile());
        process.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return process.start();
    }
}
