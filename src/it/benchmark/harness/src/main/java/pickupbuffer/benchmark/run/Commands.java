package pickupbuffer.benchmark.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The command line of each contender, on this machine or on a cluster. */
record Commands(Project project, Optional<YarnCluster> cluster) {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    List<String> compute(Entry entry, String output) throws IOException, InterruptedException {
        return switch (entry.contender()) {
            case PRODUCT -> product(entry, output);
            case DUCKDB -> peer(entry, output, "pickupbuffer.benchmark.duckdb.DuckDbPeer");
            case SPARK -> peer(entry, output, "pickupbuffer.benchmark.spark.SparkPeer");
        };
    }

    List<String> export(Path output) {
        return List.of(project.launcher().toString(), "export", "--output", output.toString());
    }

    private List<String> product(Entry entry, String output) throws IOException, InterruptedException {
        Workload workload = entry.workload();
        List<String> command = new ArrayList<>(
                cluster.isPresent()
                        ? cluster.get().hadoopJar()
                        : List.of(project.launcher().toString()));
        command.addAll(List.of("run", "--json"));
        command.addAll(inputAndOutput(workload, output));
        command.add("--as-of=" + workload.asOf());
        command.add("--min-orders=" + workload.minOrders());
        command.addAll(entry.options());
        return command;
    }

    private List<String> peer(Entry entry, String output, String mainClass) throws IOException, InterruptedException {
        Workload workload = entry.workload();
        Path module = project.module(entry.contender().module());
        String classpath = project.classpath(entry.contender().module());
        List<String> command = new ArrayList<>(List.of(JAVA, "@" + module.resolve("jvm.options")));
        if (cluster.isPresent()) {
            classpath = cluster.get().confFolder() + File.pathSeparator + classpath;
            command.add("-Dspark.master=yarn");
        }
        command.addAll(List.of("-classpath", classpath, mainClass));
        command.addAll(inputAndOutput(workload, output));
        command.add("--as_of=" + workload.asOf());
        command.add("--min_orders=" + workload.minOrders());
        command.add("--airports=" + located(project.airports()));
        List<String> scripts = workload.flights().isPresent()
                ? List.of("setup", "durations-joined", "buffers")
                : List.of("setup", "read-" + workload.reader(), "durations", "buffers");
        scripts.forEach(
                script -> command.add(module.resolve("sql/" + script + ".sql").toString()));
        return command;
    }

    private List<String> inputAndOutput(Workload workload, String output) throws IOException, InterruptedException {
        List<String> options = new ArrayList<>(List.of("--orders=" + located(workload.orders()), "--output=" + output));
        if (workload.flights().isPresent()) {
            options.add("--flights=" + located(workload.flights().get()));
        }
        return options;
    }

    private String located(Path input) throws IOException, InterruptedException {
        return cluster.isPresent() ? cluster.get().copyOf(input) : input.toString();
    }
}
