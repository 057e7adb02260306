package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.toList;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.jobs.durations.DurationStats;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;

/** What the first two jobs of a run found, for its summary and its checks. */
public final class RunStats {
    /** With fewer orders, a destination or a table is not judged. */
    static final int MIN_ORDERS = 100;

    /** Suspect destinations that hold more of the orders than this stop a run. */
    static final int MAX_PERCENT_SUSPECT = 5;

    final RunConfig config;
    public final Summary summary;
    final Map<Table, ScanStats> scans;
    final DurationStats durations;

    public RunStats(RunConfig config, Summary summary, Map<Table, ScanStats> scans, DurationStats durations) {
        this.config = config;
        this.summary = summary;
        this.scans = scans;
        this.durations = durations;
    }

    public void addDurationsToSummary(ToLongFunction<Outcome> rows) {
        RowCounts earlier = summary.getOrderRows();
        summary.setOrderRows(Outcomes.count(outcome -> Outcomes.of(earlier, outcome) + rows.applyAsLong(outcome)));
        summary.setReducerRows(durations.reducerRows);
        summary.setReducerMillis(durations.reducerMillis);
        Stream<DestinationStats> seen = durations.destinations().stream().filter(place -> place.minutes.total() > 0);
        summary.setDestinations(seen.map(DestinationStats::summary).collect(toList()));
        long newest = durations.counts.getNewestUsedDay();
        summary.setNewestUsedDate(
                newest == Times.NONE ? null : LocalDate.ofEpochDay(newest).toString());
    }

    /** Whether some order after this day found no landing in the flights table. */
    boolean lacksLandingsAfter(long day) {
        Histogram days = durations.unmatchedByDay;
        return days.countUpTo((int) (day - config.rules.periods.window.firstDay)) < days.total();
    }

    /** Outliers included. */
    long orders() {
        return Outcomes.orders(summary.getOrderRows());
    }

    /** The destinations that have enough orders to be judged and pass the test, largest first. */
    List<DestinationStats> destinations(Predicate<DestinationStats> test) {
        return durations.destinations().stream()
                .filter(place -> place.minutes.total() >= MIN_ORDERS && test.test(place))
                .sorted(Comparator.comparingLong(place -> -place.minutes.total()))
                .collect(toList());
    }

    boolean holdTooMany(Stream<DestinationStats> suspect) {
        return suspect.mapToLong(place -> place.minutes.total()).sum() * 100 > orders() * MAX_PERCENT_SUSPECT;
    }

    static List<String> codes(List<DestinationStats> places) {
        return places.stream().map(place -> place.code).collect(toList());
    }

    static String withMedians(List<DestinationStats> places) {
        return Words.list(places.stream().map(place -> place.code + " (median " + place.minutes.median() + " min)"));
    }
}
