package pickupbuffer.jobs.durations;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pickupbuffer.common.CountedValue;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.GapRule;
import pickupbuffer.rules.LocalClock;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.ReducerLoad;
import pickupbuffer.summary.Waits;
import pickupbuffer.summary.WeeklyWait;

/** What the checks need to know of the orders, besides their totals. The reducers' statistics add up to the job's. */
public final class DurationStats {
    final NightLandings night = new NightLandings();
    final ValueCounts flightsWithoutLanding = new ValueCounts();
    final DailyCounts unmatchedByDay;
    long joinedOrders;
    long newestUsedEpochDay = Times.NONE;

    private final Window window;
    private final GapRule gapRule;
    private final IntObjectHashMap<DestinationStats> byPackedCode = new IntObjectHashMap<>();
    private final List<Long> reducerRows = new ArrayList<>();
    private final List<Long> reducerMillis = new ArrayList<>();

    public DurationStats(Rules rules) {
        window = rules.periods.window;
        gapRule = rules.gaps;
        unmatchedByDay = new DailyCounts(window);
    }

    /** Takes an order that has a duration. It was joined if it took its landing from the flights table. */
    public void addOrder(Order order, Outcome outcome, long scheduledLocalSeconds, LocalClock clock, boolean joined) {
        long epochDay = Times.epochDay(scheduledLocalSeconds);
        boolean recent = epochDay > window.lastEpochDay - DestinationStats.RECENT_DAYS;
        DestinationStats destination = destinationOf(order.arrivalKey);
        destination.ordersByDay.increment(epochDay);
        destination.addDuration(order.pickupSeconds - order.actualSeconds, outcome, recent);
        destination.roundTimes.add(order);
        if (order.driverArrivedSeconds != Times.NONE) {
            destination.addArrival(recent);
            if (outcome == Outcome.USED) {
                destination.gaps.add(order, epochDay, gapRule);
            }
        }
        night.add(order.scheduledSeconds, scheduledLocalSeconds, clock);
        if (outcome == Outcome.USED) {
            newestUsedEpochDay = Math.max(newestUsedEpochDay, epochDay);
        }
        if (joined) {
            joinedOrders++;
        }
    }

    public void addOrderWithoutLanding(Order order) {
        flightsWithoutLanding.add(ArrivalKey.text(order.arrivalKey), 1);
    }

    /** Takes an order that found no landing in the flights table. */
    public void addUnmatchedDay(Order order, long pickupEpochDay) {
        if (window.contains(pickupEpochDay)) {
            unmatchedByDay.increment(pickupEpochDay);
            destinationOf(order.arrivalKey).ordersByDay.increment(pickupEpochDay);
        }
    }

    public void addIgnoredOrder(Order order, long epochDay) {
        destinationOf(order.arrivalKey).ordersByDay.increment(epochDay);
    }

    void addReducerLoad(long orderRows, long millis) {
        reducerRows.add(orderRows);
        reducerMillis.add(millis);
    }

    /** In order of their codes. */
    public List<DestinationStats> destinations() {
        return Arrays.stream(byPackedCode.keys().toArray())
                .sorted()
                .mapToObj(byPackedCode::get)
                .collect(toList());
    }

    /** The orders of all destinations, as {@link DestinationStats#completedOrdersByDay} counts them. */
    public DailyCounts completedOrdersByDay() {
        DailyCounts all = new DailyCounts(window);
        destinations().forEach(destination -> all.addAll(destination.ordersByDay.toList()));
        return all;
    }

    /** The completed orders that found no landing in the flights table, by the day of their pickup. */
    public DailyCounts unmatchedByDay() {
        return unmatchedByDay;
    }

    public List<CountedValue> commonestFlightsWithoutLanding(int max) {
        return flightsWithoutLanding.commonest(max);
    }

    public NightLandings nightLandings() {
        return night;
    }

    public long joinedOrders() {
        return joinedOrders;
    }

    public Optional<LocalDate> newestUsedDate() {
        return newestUsedEpochDay == Times.NONE
                ? Optional.empty()
                : Optional.of(LocalDate.ofEpochDay(newestUsedEpochDay));
    }

    public Waits waits() {
        List<WeeklyWait> rows = new ArrayList<>();
        long ordersWithArrival = 0;
        for (DestinationStats destination : destinations()) {
            rows.addAll(destination.gaps.waits(destination.code));
            ordersWithArrival += destination.gaps.wholeWindow().recorded;
        }
        rows.sort(
                Comparator.<WeeklyWait, LocalDate>comparing(row -> row.firstDay).reversed());
        return new Waits(rows, ordersWithArrival);
    }

    public ReducerLoad reducerLoad() {
        return new ReducerLoad(reducerRows, reducerMillis);
    }

    DestinationStats destination(int packedCode) {
        DestinationStats destination = byPackedCode.get(packedCode);
        if (destination == null) {
            destination = new DestinationStats(AirportCode.text(packedCode), window);
            byPackedCode.put(packedCode, destination);
        }
        return destination;
    }

    private DestinationStats destinationOf(long arrivalKey) {
        return destination(ArrivalKey.destination(arrivalKey));
    }
}
