package pickupbuffer.benchmark.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** Times entries, and fails as soon as two runs on the same rows give different buffers. */
public final class Runner {
    public static final String PRODUCT_HEAP = "-Xmx1g";

    private static final String CLUSTER_OUTPUT = "hdfs:///output";

    private final Commands commands;
    private final Path scratch;
    private final Comparisons comparisons;

    /** The scratch folder is this runner's to empty. It is kept after a failure, with the logs. */
    public Runner(Project project, Path scratch) {
        this(new Commands(project, Optional.empty()), scratch, new Comparisons());
    }

    private Runner(Commands commands, Path scratch, Comparisons comparisons) {
        this.commands = commands;
        this.scratch = scratch;
        this.comparisons = comparisons;
    }

    /** A runner that submits to the cluster. Its buffers are compared with this one's too. */
    public Runner on(YarnCluster cluster) {
        return new Runner(new Commands(commands.project(), Optional.of(cluster)), scratch, comparisons);
    }

    /** Runs the entries in turn, round after round, so that a change in the machine's speed falls on all alike. */
    public Map<Entry, Timings> race(List<Entry> entries, ToIntFunction<Contender> repeats)
            throws IOException, InterruptedException {
        Map<Entry, Timings> timings = new LinkedHashMap<>();
        int rounds =
                entries.stream().map(Entry::contender).mapToInt(repeats).max().orElse(0);
        for (int round = 0; round < rounds; round++) {
            for (Entry entry : entries) {
                if (round < repeats.applyAsInt(entry.contender())) {
                    run(entry, timings.computeIfAbsent(entry, key -> new Timings()));
                }
            }
        }
        return timings;
    }

    /** Runs a peer only to compare its buffers, unless a peer has already run on these rows. */
    public void audit(Entry entry) throws IOException, InterruptedException {
        if (!comparisons.peerHasRunOn(entry.workload())) {
            run(entry, new Timings());
        }
    }

    public String agreement() {
        return comparisons.toString();
    }

    private void run(Entry entry, Timings timings) throws IOException, InterruptedException {
        FileUtils.cleanDirectory(scratch.toFile());
        Optional<YarnCluster> cluster = commands.cluster();
        Path output = scratch.resolve("output");
        Path printed = scratch.resolve("printed");
        Path usageFile = scratch.resolve("usage");

        List<String> timed = new ArrayList<>(List.of("time", "--format=" + Usage.TIME_FORMAT, "--output=" + usageFile));
        timed.addAll(commands.compute(entry, cluster.isPresent() ? CLUSTER_OUTPUT : output.toString()));
        readIntoPageCache(cluster.map(hdfs -> List.of(hdfs.blocks()))
                .orElse(entry.workload().inputs()));
        execute(entry, timed, printed);
        if (cluster.isPresent()) {
            cluster.get().download(CLUSTER_OUTPUT, output);
        }
        Usage usage = Usage.parse(Files.readString(usageFile));
        timings.add(usage);
        System.err.printf(Locale.ROOT, "%7.1f s  %s%n", usage.wallSeconds(), entry);

        Path csv = output;
        if (!entry.contender().isPeer()) {
            timings.add(Summary.read(printed));
            csv = scratch.resolve("exported.csv");
            execute(entry, commands.export(output), csv);
        }
        comparisons.add(Buffers.read(entry, csv));
    }

    private void execute(Entry entry, List<String> command, Path printed) throws IOException, InterruptedException {
        Path log = scratch.resolve("log");
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectOutput(printed.toFile())
                .redirectError(log.toFile());
        process.environment().put("PICKUP_BUFFER_JAVA_OPTS", PRODUCT_HEAP);
        process.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        commands.cluster()
                .ifPresent(yarn -> process.environment()
                        .put("HADOOP_CONF_DIR", yarn.confFolder().toString()));
        int status = process.start().waitFor();
        if (status != 0) {
            throw new BenchmarkFailure("%s exited with status %d. See %s".formatted(entry, status, log));
        }
    }

    /** Otherwise whoever runs first would pay for the disk. */
    private static void readIntoPageCache(List<Path> inputs) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path input : inputs) {
            try (Stream<Path> all = Files.walk(input)) {
                all.filter(Files::isRegularFile).forEach(files::add);
            }
        }
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                IOUtils.consume(in);
            } catch (NoSuchFileException deleted) {
                // HDFS deletes the blocks of an earlier run in its own time.
                continue;
            }
        }
    }
}
