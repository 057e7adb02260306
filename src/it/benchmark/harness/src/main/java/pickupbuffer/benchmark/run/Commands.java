package pickupbuffer.benchmark.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line of each contender. */
record Commands(Project project) {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String HADOOPS_SHUFFLE =
            "-Dmapreduce.job.reduce.shuffle.consumer.plugin.class=org.apache.hadoop.mapreduce.task.reduce.Shuffle";
    private static final String HADOOPS_FILES = "-Dfs.file.impl=org.apache.hadoop.fs.LocalFileSystem";

    List<String> compute(Entry entry, Path output) throws IOException {
        return switch (entry.contender()) {
            case PRODUCT -> product(List.of(project.launcher().toString()), entry, output);
            case CLUSTER_CODE ->
                product(
                        List.of(
                                JAVA,
                                Runner.PRODUCT_HEAP,
                                "-jar",
                                project.jar().toString(),
                                HADOOPS_SHUFFLE,
                                HADOOPS_FILES),
                        entry,
                        output);
            case DUCKDB -> peer(entry, output, "pickupbuffer.benchmark.duckdb.DuckDbPeer");
            case SPARK -> peer(entry, output, "pickupbuffer.benchmark.spark.SparkPeer");
        };
    }

    List<String> export(Path output) {
        return List.of(project.launcher().toString(), "export", "--output", output.toString());
    }

    private List<String> product(List<String> program, Entry entry, Path output) {
        Workload workload = entry.workload();
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of("run", "--json"));
        command.addAll(inputAndOutput(workload, output));
        command.add("--as-of=" + workload.asOf());
        command.add("--min-orders=" + workload.minOrders());
        command.addAll(entry.options());
        return command;
    }

    private List<String> peer(Entry entry, Path output, String mainClass) throws IOException {
        Workload workload = entry.workload();
        Path module = project.module(entry.contender());
        List<String> command = new ArrayList<>(List.of(
                JAVA,
                "@" + module.resolve("jvm.options"),
                "-classpath",
                module.resolve("target/classes") + File.pathSeparator + project.libraries(entry.contender()),
                mainClass));
        command.addAll(inputAndOutput(workload, output));
        command.add("--as_of=" + workload.asOf());
        command.add("--min_orders=" + workload.minOrders());
        command.add("--airports=" + project.airports());
        List<String> scripts = workload.flights().isPresent()
                ? List.of("setup", "durations-joined", "buffers")
                : List.of("setup", "read-" + workload.reader(), "durations", "buffers");
        scripts.forEach(
                script -> command.add(module.resolve("sql/" + script + ".sql").toString()));
        return command;
    }

    private static List<String> inputAndOutput(Workload workload, Path output) {
        List<String> options = new ArrayList<>(List.of("--orders=" + workload.orders(), "--output=" + output));
        workload.flights().ifPresent(flights -> options.add("--flights=" + flights));
        return options;
    }
}
