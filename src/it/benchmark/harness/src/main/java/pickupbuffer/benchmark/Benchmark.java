package pickupbuffer.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import pickupbuffer.benchmark.data.DataFolder;
import pickupbuffer.benchmark.data.DataSet;
import pickupbuffer.benchmark.report.Machine;
import pickupbuffer.benchmark.report.Table;
import pickupbuffer.benchmark.report.Targets;
import pickupbuffer.benchmark.run.BenchmarkFailure;
import pickupbuffer.benchmark.run.Contender;
import pickupbuffer.benchmark.run.Project;
import pickupbuffer.benchmark.run.Runner;
import pickupbuffer.benchmark.run.Workload;
import pickupbuffer.benchmark.run.YarnCluster;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The entry point of scripts/benchmark. */
@Command(
        name = "scripts/benchmark",
        sortOptions = false,
        description = {
            "Times pickup-buffer, DuckDB and Spark SQL on simulated orders.",
            "Prints Markdown, and progress on standard error. Fails if any buffers differ."
        })
public final class Benchmark implements Callable<Integer> {
    private final Project project = new Project(Path.of(System.getProperty("product.home")));

    @Mixin
    private Options options;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    @Spec
    private CommandSpec command;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkOptions();
        Path folder = Objects.requireNonNullElse(options.data, project.home().resolve("target/benchmark"))
                .toAbsolutePath();
        DataFolder data = new DataFolder(folder, options.rows);
        if (options.generateOnly) {
            for (DataSet dataSet : DataSet.values()) {
                System.out.println(data.file(dataSet));
            }
            return ExitCode.OK;
        }

        System.out.printf("# Benchmark on about %s simulated rows%n", Table.number(options.rows, 0));
        Machine.print(project, options.contenders.contains(Contender.PRODUCT));
        Path scratch = Files.createTempDirectory(Files.createDirectories(folder), "scratch-");
        try {

            runSections(data, new Runner(project, scratch), folder);
        } catch (BenchmarkFailure e) {
            System.err.println("The benchmark failed. " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
        FileUtils.deleteDirectory(scratch.toFile());
        return ExitCode.OK;
    }

    private void checkOptions() {
        if (options.rows < Options.MIN_ROWS) {
            throw new ParameterException(command.commandLine(), "--rows must be at least " + Options.MIN_ROWS);
        }
        if (options.repeats < 1 || options.skewRepeats < 1 || options.repeatsOf(Contender.SPARK) < 1) {
            throw new ParameterException(command.commandLine(), "Repeats must be at least 1");
        }
    }

    private void runSections(DataFolder data, Runner runner, Path folder) throws IOException, InterruptedException {
        Targets targets = new Targets();
        PeerSections peers = new PeerSections(options, data, runner, targets);
        ProductSections product = new ProductSections(options, data, runner, targets);
        EnumSet<Section> sections = EnumSet.copyOf(options.sections);
        if (!options.contenders.contains(Contender.PRODUCT)
                && sections.removeAll(EnumSet.range(Section.HISTORY, Section.STRESS))) {
            System.err.println("Skipping the sections that time only the product.");
        }
        for (Section section : sections) {
            switch (section) {
                case EXAMPLE -> peers.example(Workload.workedExample(project));
                case CSV -> peers.csv();
                case AVRO -> peers.avro();
                case PARQUET -> peers.parquet();
                case ORC -> peers.orc();
                case JSON -> peers.json();
                case GZIP -> peers.gzip();
                case JOIN -> peers.join();
                case FEED -> peers.feed();
                case YARN -> {
                    try (YarnCluster cluster = new YarnCluster(project, folder)) {
                        new YarnSection(options, data, runner.on(cluster), targets)
                                .run(Workload.bundledExample(project));
                    }
                }
                case HISTORY -> product.history();
                case SCALING -> product.scaling();
                case SKEW ->
                    product.skew(Objects.requireNonNullElse(options.chart, folder.resolve("reducer-load.svg")));
                case STRESS -> product.stress();
            }
        }
        targets.print();
        System.out.printf("%n%s%n", runner.agreement());
    }
}
