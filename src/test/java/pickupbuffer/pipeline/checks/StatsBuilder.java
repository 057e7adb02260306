package pickupbuffer.pipeline.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.buffers.MisrecordedArrivals;
import pickupbuffer.jobs.durations.DurationStats;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.FlightPool;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.rules.Landings;
import pickupbuffer.rules.LocalClock;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Statistic;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.Findings;
import pickupbuffer.summary.OutcomeCounts;
import pickupbuffer.summary.ReducerLoad;
import pickupbuffer.summary.ResultSummary;
import pickupbuffer.summary.RunSummary;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** Makes the statistics of a run as of 1 April 2024, without running a job. Its clocks all show UTC. */
final class StatsBuilder {
    static final LocalDate AS_OF = LocalDate.parse(Product.AS_OF);

    private static final Rules RULES = Samples.rules();

    final ScanStats orderScan = new ScanStats();

    private final Settings settings;
    private final DurationStats durations = new DurationStats(RULES);
    private final Map<Outcome, Long> rows = new EnumMap<>(Outcome.class);
    private final List<IgnoredDays.Line> ignored = new ArrayList<>();
    private final List<FlightBuffer> flights = new ArrayList<>();
    private final MisrecordedArrivals misrecordedArrivals = new MisrecordedArrivals();
    private Consumer<Order> change = order -> {};
    private IdCounts ids = new IdCounts(0, 0);
    private LocalTime landingTime = LocalTime.NOON;
    private LocalClock clock = seconds -> seconds;
    private Optional<PreviousDate> previous = Optional.empty();
    private Optional<String> comparisonFault = Optional.empty();
    private Optional<LocalDate> latestPublished = Optional.empty();

    StatsBuilder(String... settings) {
        this.settings = Samples.settings(settings);
    }

    /** Orders on the day before the as-of date. */
    StatsBuilder orders(String airport, int count, int minutes) {
        return daily(airport, 1, 1, count, minutes);
    }

    /** Orders on each of some days, counted back from the as-of date. */
    StatsBuilder daily(String airport, int fromDaysAgo, int toDaysAgo, int count, int minutes) {
        for (int daysAgo = fromDaysAgo; daysAgo >= toDaysAgo; daysAgo--) {
            for (int i = 0; i < count; i++) {
                add(order(airport, daysAgo, minutes));
            }
        }
        return this;
    }

    /** Completed orders that found no landing in a flights table. */
    StatsBuilder unmatched(String airport, int daysAgo, int count) {
        for (int i = 0; i < count; i++) {
            durations.addOrderWithoutLanding(order(airport, daysAgo, 30));
            durations.addUnmatchedDay(
                    order(airport, daysAgo, 30), AS_OF.minusDays(daysAgo).toEpochDay());
        }
        return rows(Outcome.NO_LANDING, count);
    }

    StatsBuilder rows(Outcome outcome, long count) {
        rows.merge(outcome, count, Long::sum);
        return this;
    }

    StatsBuilder ids(long withCompletedRow, long ofSeveralRides) {
        ids = new IdCounts(withCompletedRow, ofSeveralRides);
        return this;
    }

    /** Later orders land at this local time, at an airport that is so many hours from UTC. */
    StatsBuilder landingAt(String localTime, int offsetHours) {
        landingTime = LocalTime.parse(localTime).minusHours(offsetHours);
        clock = seconds -> seconds + offsetHours * 3600L;
        return this;
    }

    /** Later orders are changed like this. */
    StatsBuilder changing(Consumer<Order> how) {
        change = how;
        return this;
    }

    StatsBuilder scanSaw(ExampleKind kind, String example) {
        orderScan.examples.put(kind, example);
        return this;
    }

    /** A null airport is every airport. */
    StatsBuilder ignoring(String airport, int fromDaysAgo, int toDaysAgo) {
        ignored.add(new IgnoredDays.Line(
                Optional.ofNullable(airport),
                Optional.empty(),
                Window.of(AS_OF.minusDays(fromDaysAgo), AS_OF.minusDays(toDaysAgo))));
        return this;
    }

    /** Published flights that each have this pool. They have a buffer unless it is empty. */
    StatsBuilder flights(String airport, int count, Tally orders) {
        Pool pool = new Pool(List.of(orders, new Tally(), new Tally()));
        Basis basis = orders.used() > 0 ? Basis.OWN : Basis.TOO_FEW_ORDERS;
        for (int i = 0; i < count; i++) {
            Flight flight = Samples.flight("AA" + (flights.size() + 1) + " JFK-" + airport);
            flights.add(new Averager(Samples.rules(), Statistic.MEAN)
                    .bufferOf(new FlightPool(flight, LocalTime.NOON, false, basis, Math.max(1, orders.used()), pool)));
            misrecordedArrivals.add(flights.get(flights.size() - 1), pool);
        }
        return this;
    }

    StatsBuilder flightsWithBuffer(String airport, int count) {
        return flights(airport, count, Samples.tally(1800));
    }

    /** Makes the other run the previous published date, with these findings. */
    StatsBuilder after(StatsBuilder earlier, Finding... findings) {
        LocalDate date = AS_OF.minusDays(1);
        RunSummary summary = new RunSummary(
                Optional.empty(),
                date,
                Instant.EPOCH,
                List.of(),
                earlier.input().summary,
                ReducerLoad.NONE,
                ResultSummary.NONE,
                Findings.of(List.of(findings)),
                List.of());
        previous = Optional.of(
                new PreviousDate(date, earlier.buffers(), Optional.of(summary), new IgnoredDays(earlier.ignored)));
        return this;
    }

    StatsBuilder comparisonFault(String why) {
        comparisonFault = Optional.of(why);
        return this;
    }

    StatsBuilder latestPublished(LocalDate date) {
        latestPublished = Optional.of(date);
        return this;
    }

    List<Finding> apply(InputCheck check) {
        return check.apply(input());
    }

    List<Finding> apply(ResultCheck check) {
        return check.apply(
                input(), new ResultStats(buffers(), misrecordedArrivals, previous, comparisonFault, latestPublished));
    }

    InputStats input() {
        OutcomeCounts counts = new OutcomeCounts(outcome -> rows.getOrDefault(outcome, 0L));
        return new InputStats(
                Samples.config(settings, new IgnoredDays(ignored)),
                Map.of(Table.ORDERS, counts),
                ids,
                Map.of(Table.ORDERS, orderScan),
                durations);
    }

    /** Asserts that there is exactly one finding, and what it is. */
    static void assertFound(List<Finding> findings, CheckCode check, Finding.Status status, String... mentions) {
        assertThat(findings).singleElement().satisfies(finding -> {
            assertThat(finding.check).isEqualTo(check);
            assertThat(finding.status).isEqualTo(status);
            assertThat(finding.message).contains(mentions);
        });
    }

    private BufferCounts buffers() {
        return Uncheck.get(() -> BufferCounts.of(flights::forEach));
    }

    private Order order(String airport, int daysAgo, int minutes) {
        Order order = Samples.onAa1(0);
        order.arrivalKey = Samples.key("AA1", airport);
        order.scheduledSeconds = AS_OF.minusDays(daysAgo).atTime(landingTime).toEpochSecond(ZoneOffset.UTC);
        // Neither time looks computed.
        order.actualSeconds = order.scheduledSeconds + 60;
        order.pickupSeconds = order.actualSeconds + minutes * 60L - 7;
        change.accept(order);
        return order;
    }

    private void add(Order order) {
        Outcome outcome = new OrderRule(RULES, IgnoredDays.NONE, Window.ALWAYS).outcome(order, new Landings(), clock);

        durations.addOrder(order, outcome, clock.localSeconds(order.scheduledSeconds), clock, false);

        rows(outcome, 1);
    }
}
