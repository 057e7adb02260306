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
    void example(Workload workedExample) throws IOException, InterruptedException {
        Map<Contender, Double> ratios = race("The worked example", workedExample, Contender.values());
        if (ratios.containsKey(Contender.SPARK)) {
            targets.under("Wall time against Spark SQL, on the worked example", ratios.get(Contender.SPARK), 0.5);
        }
    }

    void csv() throws IOException, InterruptedException {
        Map<Contender, Double> ratios = race("CSV", Workload.of(data, DataSet.UNIFORM), Contender.values());
        if (ratios.containsKey(Contender.SPARK)) {
            targets.atMost("Wall time against Spark SQL, on CSV", ratios.get(Contender.SPARK), 0.30);
        }
        if (ratios.containsKey(Contender.DUCKDB)) {
            targets.atMost("Wall time against DuckDB, on CSV", ratios.get(Contender.DUCKDB), 1.25);
        }
    }

    void avro() throws IOException, InterruptedException {
        Map<Contender, Double> ratios =
                race("Avro", Workload.of(data, DataSet.UNIFORM_AVRO), Contender.PRODUCT, Contender.SPARK);
        System.out.printf("%nDuckDB is left out of Avro: it would have to download an extension.%n");
        if (ratios.containsKey(Contender.SPARK)) {
            targets.atMost("Wall time against Spark SQL, on Avro", ratios.get(Contender.SPARK), 0.30);
        }
    }

    void parquet() throws IOException, InterruptedException {
        race("Parquet", Workload.of(data, DataSet.UNIFORM_PARQUET), Contender.values());
    }

    void join() throws IOException, InterruptedException {
        race("Orders joined to a flights table", Workload.of(data, DataSet.JOIN_ORDERS), Contender.values());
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
