package pickupbuffer.benchmark;

import static pickupbuffer.benchmark.report.Table.number;

import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.benchmark.data.DataFolder;
import pickupbuffer.benchmark.data.DataSet;
import pickupbuffer.benchmark.report.Table;
import pickupbuffer.benchmark.report.Targets;
import pickupbuffer.benchmark.run.Contender;
import pickupbuffer.benchmark.run.Entry;
import pickupbuffer.benchmark.run.Runner;
import pickupbuffer.benchmark.run.Timings;
import pickupbuffer.benchmark.run.Usage;
import pickupbuffer.benchmark.run.Workload;

/** The sections that race the product against its peers on one input. */
record PeerSections(Options options, DataFolder data, Runner runner, Targets targets) {
    private static final double SHARE_OF_SPARK = 0.22;
    private static final Contender[] PRODUCT_AND_PEERS = {Contender.PRODUCT, Contender.DUCKDB, Contender.SPARK};

    void example(Workload workedExample) throws IOException, InterruptedException {
        Map<Contender, Double> ratios = race("The worked example", workedExample, PRODUCT_AND_PEERS);
        if (ratios.containsKey(Contender.SPARK)) {
            targets.under("Wall time against Spark SQL, on the worked example", ratios.get(Contender.SPARK), 0.5);
        }
    }

    void csv() throws IOException, InterruptedException {
        Map<Contender, Double> ratios = race("CSV", Workload.of(data, DataSet.UNIFORM), Contender.values());
        target("CSV", ratios, Contender.DUCKDB, 0.85);
        target("CSV", ratios, Contender.SPARK, SHARE_OF_SPARK);
    }

    /** DuckDB would have to download an extension for Avro, and cannot read ORC. */
    void avro() throws IOException, InterruptedException {
        target(
                "Avro",
                race("Avro", Workload.of(data, DataSet.UNIFORM_AVRO), Contender.PRODUCT, Contender.SPARK),
                Contender.SPARK,
                SHARE_OF_SPARK);
    }

    void orc() throws IOException, InterruptedException {
        target(
                "ORC",
                race("ORC", Workload.of(data, DataSet.UNIFORM_ORC), Contender.PRODUCT, Contender.SPARK),
                Contender.SPARK,
                SHARE_OF_SPARK);
    }

    void parquet() throws IOException, InterruptedException {
        Map<Contender, Double> ratios = race("Parquet", Workload.of(data, DataSet.UNIFORM_PARQUET), Contender.values());
        target("Parquet", ratios, Contender.DUCKDB, 1.2);
        target("Parquet", ratios, Contender.SPARK, SHARE_OF_SPARK);
    }

    void join() throws IOException, InterruptedException {
        target(
                "the join",
                race("Orders joined to a flights table", Workload.of(data, DataSet.JOIN_ORDERS), PRODUCT_AND_PEERS),
                Contender.DUCKDB,
                0.85);
    }

    void feed() throws IOException, InterruptedException {
        race("A change feed", Workload.of(data, DataSet.CHANGE_FEED), Contender.PRODUCT, Contender.DUCKDB);
    }

    private void target(String input, Map<Contender, Double> ratios, Contender peer, double limit) {
        if (ratios.containsKey(peer)) {
            targets.atMost("Wall time against %s, on %s".formatted(peer.title(), input), ratios.get(peer), limit);
        }
    }

    /** Prints a table, and returns the product's wall time as a share of each peer's that ran beside it. */
    private Map<Contender, Double> race(String heading, Workload workload, Contender... able)
            throws IOException, InterruptedException {
        List<Entry> entries = Arrays.stream(able)
                .filter(options.contenders::contains)
                .map(contender -> new Entry(contender, workload))
                .toList();
        Map<Entry, Timings> results = runner.race(entries, options::repeatsOf);
        Timings product = results.get(new Entry(Contender.PRODUCT, workload));

        Table table = Table.start(
                heading,
                "Contender",
                "Runs",
                "Wall (s)",
                "Range (s)",
                "CPU (s)",
                "Peak memory (MiB)",
                "Ours / theirs: wall, CPU, memory");
        Map<Contender, Double> ratios = new EnumMap<>(Contender.class);
        results.forEach((entry, timings) -> {
            Usage median = timings.median();
            DoubleSummaryStatistics wall = timings.wallSeconds();
            boolean comparable = product != null && entry.contender() != Contender.PRODUCT;
            if (comparable) {
                ratios.put(entry.contender(), product.median().wallSeconds() / median.wallSeconds());
            }
            table.row(List.of(
                    entry.contender().title(),
                    number(wall.getCount(), 0),
                    number(median.wallSeconds(), 1),
                    number(wall.getMin(), 1) + " to " + number(wall.getMax(), 1),
                    number(median.cpuSeconds(), 1),
                    number(median.peakMebibytes(), 0),
                    comparable ? ratiosOf(product.median(), median) : ""));
        });
        if (product != null) {
            table.note("Rows of orders: " + number(product.summary().rowsRead(), 0) + ".");
        }
        return ratios;
    }

    private static String ratiosOf(Usage ours, Usage theirs) {
        return String.join(
                ", ",
                number(ours.wallSeconds() / theirs.wallSeconds(), 2),
                number(ours.cpuSeconds() / theirs.cpuSeconds(), 2),
                number(ours.peakMebibytes() / theirs.peakMebibytes(), 2));
    }
}
