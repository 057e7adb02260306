package pickupbuffer.benchmark;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import pickupbuffer.benchmark.run.Contender;
import picocli.CommandLine.Option;

/** The benchmark's command line. */
final class Options {
    /** Below this, the stress inputs have too few flights to mean anything. */
    static final long MIN_ROWS = 20_000;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where data sets are generated and reused (default: target/benchmark).")
    Path data;

    @Option(names = "--rows", paramLabel = "N", description = "Rows in a data set (default: ${DEFAULT-VALUE}).")
    long rows = 20_000_000;

    @Option(names = "--repeats", paramLabel = "N", description = "Runs behind each median (default: ${DEFAULT-VALUE}).")
    int repeats = 3;

    @Option(names = "--spark-repeats", paramLabel = "N", description = "The same for Spark (default: --repeats).")
    Integer sparkRepeats;

    @Option(
            names = "--skew-repeats",
            paramLabel = "N",
            description = "The same for the skew and stress sections (default: ${DEFAULT-VALUE}).")
    int skewRepeats = 1;

    @Option(
            names = "--sections",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Any of example, csv, avro, parquet, orc, json, gzip, join, feed, yarn, history, scaling, skew,"
                            + " stress (default: all).")
    Set<Section> sections = EnumSet.allOf(Section.class);

    @Option(
            names = "--contenders",
            split = ",",
            paramLabel = "NAME",
            description = "Any of product, duckdb, spark (default: all).")
    Set<Contender> contenders = EnumSet.allOf(Contender.class);

    @Option(
            names = "--chart",
            paramLabel = "FILE",
            description = "Where the skew section draws its chart (default: reducer-load.svg in the data folder).")
    Path chart;

    @Option(names = "--generate-only", description = "Generate every data set and time nothing.")
    boolean generateOnly;

    int repeatsOf(Contender contender) {
        return contender == Contender.SPARK && sparkRepeats != null ? sparkRepeats : repeats;
    }
}
