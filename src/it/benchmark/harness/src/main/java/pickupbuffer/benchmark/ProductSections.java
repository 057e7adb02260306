package pickupbuffer.benchmark;

import static pickupbuffer.benchmark.report.Table.number;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pickupbuffer.benchmark.data.DataFolder;
import pickupbuffer.benchmark.data.DataSet;
import pickupbuffer.benchmark.report.LoadChart;
import pickupbuffer.benchmark.report.Table;
import pickupbuffer.benchmark.report.Targets;
import pickupbuffer.benchmark.run.Contender;
import pickupbuffer.benchmark.run.Entry;
import pickupbuffer.benchmark.run.Runner;
import pickupbuffer.benchmark.run.Timings;
import pickupbuffer.benchmark.run.Usage;
import pickupbuffer.benchmark.run.Workload;

/** The sections that time the product against itself. DuckDB, if it is a contender, only checks the buffers. */
record ProductSections(Options options, DataFolder data, Runner runner, Targets targets) {
    private static final List<DataSet> SHAPES = List.of(
            DataSet.UNIFORM,
            DataSet.ZIPF,
            DataSet.HALF_ON_ONE,
            DataSet.PLACEHOLDERS,
            DataSet.SORTED,
            DataSet.FEW_UNEVEN);
    private static final int FEW_REDUCERS = 16;
    private static final int MANY_REDUCERS = 100;

    void history() throws IOException, InterruptedException {
        Entry months = entry(DataSet.THREE_MONTHS);
        Entry years = entry(DataSet.THREE_YEARS, "--partition-column=month");
        Map<Entry, Timings> results = runner.race(List.of(months, years), options::repeatsOf);
        audit(months.workload());
        print("History, in Parquet partitioned by month", results);
        targets.atMost(
                "Wall time on three years, against the window's months alone",
                results.get(years).median().wallSeconds()
                        / results.get(months).median().wallSeconds(),
                1.5);
    }

    void scaling() throws IOException, InterruptedException {
        Entry tenth = entry(DataSet.TENTH);
        Entry uniform = entry(DataSet.UNIFORM);
        Entry hot = entry(DataSet.HALF_ON_ONE);
        Map<Entry, Timings> results = runner.race(List.of(tenth, uniform, hot), options::repeatsOf);
        for (Entry entry : results.keySet()) {
            audit(entry.workload());
        }
        print("More rows, and a hot flight", results);
        double uniformSeconds = results.get(uniform).median().wallSeconds();
        double hotSeconds = results.get(hot).median().wallSeconds();
        targets.atMost(
                "Wall time for ten times the rows",
                uniformSeconds / results.get(tenth).median().wallSeconds(),
                10);
        targets.atMost("Wall time with half on one flight, against uniform", hotSeconds / uniformSeconds, 1.10);
        targets.finishedInHeap(uniform.workload().title(), uniformSeconds);
        targets.finishedInHeap(hot.workload().title(), hotSeconds);
    }

    void stress() throws IOException, InterruptedException {
        List<Entry> entries = List.of(entry(DataSet.HIDDEN_HOT_FLIGHT), entry(DataSet.ONE_ROUTE));
        Map<Entry, Timings> results = runner.race(entries, contender -> options.skewRepeats);
        print("Stress", results);
        results.forEach((entry, timings) -> targets.finishedInHeap(
                entry.workload().title(), timings.median().wallSeconds()));
    }

    void skew(Path chartFile) throws IOException, InterruptedException {
        Table table = Table.start(
                "Reducer load",
                "Shape",
                "Reducers",
                "Busiest / mean, salted",
                "Busiest / mean, plain",
                "Slowest reducer (s), salted",
                "Slowest reducer (s), plain",
                "Wall (s), salted",
                "Wall (s), plain");
        LoadChart chart = new LoadChart();
        for (DataSet shape : SHAPES) {
            boolean small = shape == DataSet.FEW_UNEVEN;
            for (int reducers : List.of(small ? 30 : FEW_REDUCERS, MANY_REDUCERS)) {
                Entry withSalt = entry(shape, "--reducers=" + reducers);
                Entry withoutSalt = entry(shape, "--reducers=" + reducers, "--no-salting");
                Map<Entry, Timings> results =
                        runner.race(List.of(withSalt, withoutSalt), contender -> options.skewRepeats);
                Timings salted = results.get(withSalt);
                Timings plain = results.get(withoutSalt);
                table.row(List.of(
                        shape.title(),
                        number(reducers, 0),
                        number(salted.summary().busiestOverMean(), 3),
                        number(plain.summary().busiestOverMean(), 3),
                        number(salted.slowestReducerSeconds(), 2),
                        number(plain.slowestReducerSeconds(), 2),
                        number(salted.median().wallSeconds(), 1),
                        number(plain.median().wallSeconds(), 1)));
                targets.atMost(
                        "Busiest / mean of %d reducers: %s".formatted(reducers, shape.title()),
                        salted.summary().busiestOverMean(),
                        small ? 1.03 : reducers == FEW_REDUCERS ? 1.01 : 1.02);
                if (reducers == FEW_REDUCERS) {
                    chart.addPanel(shape.title(), salted.summary(), plain.summary());
                }
            }
            audit(Workload.of(data, shape));
        }
        chart.write("Load on each of %d reducers, busiest first (simulated orders)".formatted(FEW_REDUCERS), chartFile);
        table.note("Plain is `--no-salting`. The chart is in " + chartFile + ".");
    }

    private Entry entry(DataSet orders, String... productOptions) throws IOException {
        return new Entry(Contender.PRODUCT, Workload.of(data, orders), List.of(productOptions));
    }

    private void audit(Workload workload) throws IOException, InterruptedException {
        if (options.contenders.contains(Contender.DUCKDB)) {
            runner.audit(new Entry(Contender.DUCKDB, workload));
        }
    }

    private static void print(String heading, Map<Entry, Timings> results) {
        Table table = Table.start(heading, "Input", "Rows", "Runs", "Wall (s)", "CPU (s)", "Peak memory (MiB)");
        results.forEach((entry, timings) -> {
            Usage median = timings.median();
            table.row(List.of(
                    entry.workload().title(),
                    number(timings.summary().rowsRead(), 0),
                    number(timings.wallSeconds().getCount(), 0),
                    number(median.wallSeconds(), 1),
                    number(median.cpuSeconds(), 1),
                    number(median.peakMebibytes(), 0)));
        });
    }
}
