package pickupbuffer.benchmark;

import static pickupbuffer.benchmark.report.Table.number;

import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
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
import pickupbuffer.benchmark.run.Workload;

/** Races {@code hadoop jar} against Spark SQL on one cluster. The runner is one that submits to it. */
record YarnSection(Options options, DataFolder data, Runner runner, Targets targets) {
    /** Salting shows only with several reducers, and two can run at once on two cores. */
    private static final String REDUCERS = "--reducers=2";

    void run(Workload bundledExample) throws IOException, InterruptedException {
        Workload csv = Workload.of(data, DataSet.UNIFORM);
        Workload skewed = Workload.of(data, DataSet.HALF_ON_ONE);
        Entry large = new Entry(Contender.PRODUCT, csv);
        Entry small = new Entry(Contender.PRODUCT, bundledExample);
        Entry spark = new Entry(Contender.SPARK, csv);
        List<Entry> entries = new ArrayList<>(List.of(large, small, spark));
        entries.removeIf(entry -> !options.contenders.contains(entry.contender()));
        Map<Entry, Timings> results = runner.race(entries, options::repeatsOf);
        if (results.containsKey(large)) {
            Entry salted = new Entry(Contender.PRODUCT, skewed, List.of(REDUCERS));
            Entry plain = new Entry(Contender.PRODUCT, skewed, List.of(REDUCERS, "--no-salting"));
            results.putAll(runner.race(List.of(salted, plain), contender -> options.skewRepeats));
        }
        print(results);
        if (results.containsKey(large) && results.containsKey(spark)) {
            double sparkSeconds = seconds(results.get(spark));
            targets.atMost("On YARN, wall time against Spark SQL", seconds(results.get(large)) / sparkSeconds, 0.75);
            targets.atMost(
                    "On YARN, the bundled example against that time of Spark's",
                    seconds(results.get(small)) / sparkSeconds,
                    0.4);
        }
    }

    private static void print(Map<Entry, Timings> results) {
        Table table = Table.start(
                "On HDFS and YARN",
                "Contender",
                "Input",
                "Options",
                "Runs",
                "Wall (s)",
                "Range (s)",
                "Busiest / mean",
                "Slowest reducer (s)");
        results.forEach((entry, timings) -> {
            DoubleSummaryStatistics wall = timings.wallSeconds();
            boolean isOurs = !entry.contender().isPeer();
            table.row(List.of(
                    entry.contender().title(),
                    entry.workload().title(),
                    String.join(" ", entry.options()),
                    number(wall.getCount(), 0),
                    number(seconds(timings), 1),
                    number(wall.getMin(), 1) + " to " + number(wall.getMax(), 1),
                    isOurs ? number(timings.summary().busiestOverMean(), 3) : "",
                    isOurs ? number(timings.slowestReducerSeconds(), 1) : ""));
        });
        table.note("The last two columns are of the durations job.");
    }

    private static double seconds(Timings timings) {
        return timings.median().wallSeconds();
    }
}
