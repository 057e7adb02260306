package pickupbuffer.jobs.durations;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.DestinationDurations;
import pickupbuffer.avro.ReducerReport;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** What the checks need to know of the orders, besides their totals. The reducers' statistics add up to the job's. */
public final class DurationStats {
    private static final int NIGHT_STARTS = 60;
    private static final int NIGHT_ENDS = 300;
    private static final int UNMATCHED_REPORTED = 100;

    /** The running sums. The record's lists are filled only when it is stored. */
    public final ReducerReport counts = new ReducerReport();

    /** By day of the window: the completed orders that found no landing in the flights table. */
    public final Histogram unmatchedByDay = new Histogram();

    /** The flights of the orders that found no landing. */
    public final ValueCounts unmatched = new ValueCounts();

    public final List<Long> reducerRows = new ArrayList<>();
    public final List<Long> reducerMillis = new ArrayList<>();
    private final Window window;
    private final IntObjectHashMap<DestinationStats> destinations = new IntObjectHashMap<>();

    DurationStats(Window window) {
        this.window = window;

        counts.setNewestUsedDay(Times.NONE);
    }

    /** Adds up the reports of all the job's reducers. */
    public static DurationStats read(Path output, Window window, Configuration conf) throws IOException {
        DurationStats all = new DurationStats(window);
        AvroFiles.forEach(new Path(output, DurationsJob.REDUCER_REPORTS), ReducerReport.class, conf, all::add);
        return all;
    }

    /** In order of their codes. */
    public List<DestinationStats> destinations() {
        IntStream codes = Arrays.stream(destinations.keys().toArray()).sorted();
        return codes.mapToObj(destinations::get).collect(toList());
    }

    DestinationStats destination(int code) {
        DestinationStats destination = destinations.get(code);
        if (destination == null) {
            destination = new DestinationStats(AirportCode.text(code));
            destinations.put(code, destination);
        }
        return destination;
    }

    /** The day is the pickup's, or {@link Times#NONE} if the run has no flights table. */
    void addUnmatched(Order order, long day) {
        unmatched.add(ArrivalKey.text(order.key), 1);
        if (window.contains(day)) {
            unmatchedByDay.add((int) (day - window.firstDay), 1);
            countDay(order, day);
        }
    }

    DestinationStats countDay(Order order, long day) {
        DestinationStats destination = destination(ArrivalKey.destination(order.key));
        destination.countDay((int) (day - window.firstDay), 1);
        return destination;
    }

    /** Takes an order that has a duration, with the clock reading of its scheduled landing. */
    void add(Order order, Outcome outcome, long reading, ZoneClock clock, boolean joined) {
        long day = Times.day(reading);
        boolean recent = day > window.lastDay - DestinationStats.RECENT_DAYS;
        countDay(order, day).add(order.pickup - order.actual, outcome, recent);
        counts.setNewestUsedDay(Math.max(counts.getNewestUsedDay(), outcome == Outcome.USED ? day : Times.NONE));
        addCounts(joined ? 1 : 0, atNight(reading), atNight(clock.reading(reading)), atNight(order.scheduled));
    }

    ReducerReport report(long orderRows, long millis) {
        counts.setOrderRows(orderRows);
        counts.setMillis(millis);
        counts.setDestinations(
                destinations().stream().map(DestinationStats::stored).collect(toList()));
        counts.setUnmatchedDays(StoredTotals.store(unmatchedByDay));
        counts.setUnmatched(unmatched.commonest(UNMATCHED_REPORTED));
        return counts;
    }

    private void add(ReducerReport other) {
        reducerRows.add(other.getOrderRows());
        reducerMillis.add(other.getMillis());
        for (DestinationDurations stored : other.getDestinations()) {
            destination(AirportCode.parse(stored.getDestination())).add(stored);
        }
        StoredTotals.addTo(unmatchedByDay, other.getUnmatchedDays());
        other.getUnmatched().forEach(flight -> unmatched.add(flight.getValue(), flight.getCount()));
        counts.setNewestUsedDay(Math.max(counts.getNewestUsedDay(), other.getNewestUsedDay()));
        addCounts(other.getJoinedOrders(), other.getNightAsRead(), other.getNightIfUtc(), other.getNightIfLocal());
    }

    private void addCounts(long joined, long nightAsRead, long nightIfUtc, long nightIfLocal) {
        counts.setJoinedOrders(counts.getJoinedOrders() + joined);
        counts.setNightAsRead(counts.getNightAsRead() + nightAsRead);
        counts.setNightIfUtc(counts.getNightIfUtc() + nightIfUtc);
        counts.setNightIfLocal(counts.getNightIfLocal() + nightIfLocal);
    }

    private static int atNight(long reading) {
        int minute = Times.minuteOfDay(reading);
        return minute >= NIGHT_STARTS && minute < NIGHT_ENDS ? 1 : 0;
    }
}
