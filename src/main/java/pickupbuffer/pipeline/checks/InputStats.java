package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.toList;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.jobs.durations.DurationStats;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.DestinationOrders;
import pickupbuffer.summary.InputSummary;
import pickupbuffer.summary.OutcomeCounts;
import pickupbuffer.summary.RejectGroup;

/** What the first two jobs of a run found. */
public final class InputStats {
    private static final int VALUES_SHOWN = 10;

    public final InputSummary summary;
    public final DurationStats durations;

    final Settings settings;
    final Rules rules;
    final Window window;
    final IgnoredDays ignoredDays;
    final IdCounts ids;

    /** Of the orders, and then of the flights table if the run has one. */
    final Map<Table, OutcomeCounts> rows;

    private final Map<Table, ScanStats> scans;

    public InputStats(
            RunConfig config,
            Map<Table, OutcomeCounts> rows,
            IdCounts ids,
            Map<Table, ScanStats> scans,
            DurationStats durations) {
        settings = config.settings;
        rules = config.rules;
        window = rules.periods.window;
        ignoredDays = config.ignoredDays;
        this.rows = Collections.unmodifiableMap(new EnumMap<>(rows));
        this.ids = ids;
        this.scans = scans;
        this.durations = durations;
        summary = summarize();
    }

    ScanStats scanOf(Table table) {
        return scans.get(table);
    }

    /** Outliers included. */
    long orders() {
        return summary.orderRows.orders();
    }

    /** Whether some order on or after this date found no landing in the flights table. */
    boolean lacksLandingsFrom(LocalDate date) {
        return durations.unmatchedByDay().sumOver(Window.from(date)) > 0;
    }

    /** The destinations that have enough orders to be checked, and that pass the test. The largest is first. */
    List<DestinationStats> destinations(Predicate<DestinationStats> test) {
        return durations.destinations().stream()
                .filter(airport -> airport.ordersWithDuration() >= Limits.MIN_ORDERS && test.test(airport))
                .sorted(Comparator.comparingLong(DestinationStats::ordersWithDuration)
                        .reversed())
                .collect(toList());
    }

    /** Whether these destinations hold enough of the orders to stop a run. */
    boolean holdTooMany(List<DestinationStats> suspect) {
        return Limits.isOver(ordersOf(suspect), Limits.MAX_PERCENT_SUSPECT, orders());
    }

    static long ordersOf(List<DestinationStats> airports) {
        return airports.stream().mapToLong(DestinationStats::ordersWithDuration).sum();
    }

    private InputSummary summarize() {
        List<RejectGroup> rejects = new ArrayList<>();
        rows.keySet().forEach(table -> rejects.addAll(scanOf(table).rejects()));
        List<DestinationOrders> destinations = durations.destinations().stream()
                .filter(airport -> airport.ordersWithDuration() > 0)
                .map(airport -> new DestinationOrders(
                        airport.code, airport.ordersWithDuration(), airport.outliers(), airport.medianMinutes()))
                .collect(toList());
        ScanStats orders = scanOf(Table.ORDERS);
        return new InputSummary(
                rows.get(Table.ORDERS),
                Optional.ofNullable(rows.get(Table.FLIGHTS)),
                rejects,
                orders.noFlightValues.commonest(VALUES_SHOWN),
                orders.days(),
                durations.newestUsedDate(),
                destinations,
                durations.waits());
    }
}
