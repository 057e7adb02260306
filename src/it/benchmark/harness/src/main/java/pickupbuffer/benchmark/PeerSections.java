package pickupbuffer.benchmark;

import static pickupbuffer.benchmark.report.Table.number;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private static final double SHARE_OF_SPARK = 0.17;
    private static final List<DataSet> CSV_SPELLINGS =
            List.of(DataSet.UNIFORM, DataSet.TEXT_IDS, DataSet.WHOLE_IDS, DataSet.UUIDS);
    private static final List<DataSet> PARQUET_SPELLINGS =
            List.of(DataSet.UNIFORM_PARQUET, DataSet.TEXT_IDS_PARQUET, DataSet.WHOLE_IDS_PARQUET);
    private static final Contender[] PRODUCT_AND_PEERS = {Contender.PRODUCT, Contender.DUCKDB, Contender.SPARK};

    void example(Workload workedExample) throws IOException, InterruptedException {
        target(
                "the worked example",
                race("The worked example", workedExample, PRODUCT_AND_PEERS),
                Contender.SPARK,
                0.5);
    }

    void csv() throws IOException, InterruptedException {
        DoubleSummaryStatistics secondsPerByte = new DoubleSummaryStatistics();
        for (DataSet spelling : CSV_SPELLINGS) {
            String input = "CSV: " + spelling.title();
            Workload workload = Workload.of(data, spelling);
            Race race = race(input, workload, PRODUCT_AND_PEERS);
            target(input, race, Contender.DUCKDB, 0.75);
            target(input, race, Contender.SPARK, SHARE_OF_SPARK);
            long bytes = Files.size(workload.orders());
            race.productSeconds().ifPresent(seconds -> secondsPerByte.accept(seconds / bytes));
        }
        if (secondsPerByte.getCount() > 0) {
            double spread = secondsPerByte.getMax() / secondsPerByte.getMin();
            targets.atMost("Wall time for each byte of CSV: the slowest spelling over the quickest", spread, 1.15);
        }
    }

    /** DuckDB would have to download an extension for Avro, and cannot read ORC. */
    void avro() throws IOException, InterruptedException {
        race("Avro", Workload.of(data, DataSet.UNIFORM_AVRO), Contender.PRODUCT, Contender.SPARK);
    }

    void orc() throws IOException, InterruptedException {
        race("ORC", Workload.of(data, DataSet.UNIFORM_ORC), Contender.PRODUCT, Contender.SPARK);
    }

    void parquet() throws IOException, InterruptedException {
        for (DataSet spelling : PARQUET_SPELLINGS) {
            String input = "Parquet: " + spelling.title();
            Race race = race(input, Workload.of(data, spelling), Contender.PRODUCT, Contender.DUCKDB);
            target(input, race, Contender.DUCKDB, 1.15);
        }
    }

    void json() throws IOException, InterruptedException {
        race(DataSet.TENTH_JSON.title(), Workload.of(data, DataSet.TENTH_JSON), Contender.PRODUCT, Contender.DUCKDB);
    }

    void gzip() throws IOException, InterruptedException {
        race(DataSet.TENTH_GZIP.title(), Workload.of(data, DataSet.TENTH_GZIP), Contender.PRODUCT, Contender.DUCKDB);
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

    private void target(String input, Race race, Contender peer, double limit) {
        race.shareOf(peer)
                .ifPresent(share ->
                        targets.atMost("Wall time against %s, on %s".formatted(peer.title(), input), share, limit));
    }

    /** The median wall seconds of each contender that ran. */
    private record Race(Map<Contender, Double> seconds) {
        Optional<Double> productSeconds() {
            return Optional.ofNullable(seconds.get(Contender.PRODUCT));
        }

        Optional<Double> shareOf(Contender peer) {
            return productSeconds().filter(ours -> seconds.containsKey(peer)).map(ours -> ours / seconds.get(peer));
        }
    }

    /** Runs those that are able and chosen, and prints a table. */
    private Race race(String heading, Workload workload, Contender... able) throws IOException, InterruptedException {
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
        Map<Contender, Double> seconds = new EnumMap<>(Contender.class);
        results.forEach((entry, timings) -> {
            Usage median = timings.median();
            DoubleSummaryStatistics wall = timings.wallSeconds();
            boolean comparable = product != null && entry.contender() != Contender.PRODUCT;
            seconds.put(entry.contender(), median.wallSeconds());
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
        return new Race(seconds);
    }

    private static String ratiosOf(Usage ours, Usage theirs) {
        return String.join(
                ", ",
                number(ours.wallSeconds() / theirs.wallSeconds(), 2),
                number(ours.cpuSeconds() / theirs.cpuSeconds(), 2),
                number(ours.peakMebibytes() / theirs.peakMebibytes(), 2));
    }
}
