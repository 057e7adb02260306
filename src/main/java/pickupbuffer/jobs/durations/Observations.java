package pickupbuffer.jobs.durations;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.NightOrders;
import pickupbuffer.avro.ReducerReport;
import pickupbuffer.avro.Summary;
import pickupbuffer.avro.ValueCount;
import pickupbuffer.hadoop.AvroFiles;
import pickupbuffer.reference.ZoneClock;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;
import pickupbuffer.skew.SkewPlanner;
import pickupbuffer.summary.ValueCounts;

/** What the checks need to know of the orders besides their totals. Reducers' observations add up to the job's. */
public final class Observations {
    private static final int NIGHT_STARTS = 60;
    private static final int NIGHT_ENDS = 300;
    private static final int UNMATCHED_REPORTED = 100;

    public final NightOrders night = new NightOrders();
    public final long[] ordersByDay;
    public long joinedOrders;

    private final Window window;
    private final IntObjectHashMap<Destination> destinations = new IntObjectHashMap<>();
    private final LongLongHashMap unmatchedByKey = new LongLongHashMap();
    private final ValueCounts unmatched = new ValueCounts();
    private final List<ReducerReport> reducers = new ArrayList<>();
    private long newestUsedDay = Times.NONE;

    Observations(Window window) {
        this.window = window;
        ordersByDay = new long[(int) (window.lastDay - window.firstDay + 1)];
    }

    /** Those of a whole job. */
    public static Observations read(Path output, Window window, Configuration conf) throws IOException {
        Observations all = new Observations(window);
        AvroFiles.forEach(new Path(output, DurationsJob.REDUCER_REPORTS), ReducerReport.class, conf, all::add);
        return all;
    }

    /** In order of their codes. */
    public List<Destination> destinations() {
        return Arrays.stream(destinations.keys().toArray())
                .sorted()
                .mapToObj(destinations::get)
                .collect(toList());
    }

    public List<ValueCount> commonestUnmatched(int most) {
        return unmatched.commonest(most);
    }

    public void addTo(Summary summary) {
        summary.setReducerRows(
                reducers.stream().map(ReducerReport::getOrderRows).collect(toList()));
        summary.setReducerMillis(reducers.stream().map(ReducerReport::getMillis).collect(toList()));
        summary.setDestinations(
                destinations().stream().map(Destination::summary).collect(toList()));
        summary.setNewestUsedDate(
                newestUsedDay == Times.NONE
                        ? null
                        : LocalDate.ofEpochDay(newestUsedDay).toString());
    }

    Destination destination(int code) {
        Destination destination = destinations.get(code);
        if (destination == null) {
            destination = new Destination(AirportCode.text(code));
            destinations.put(code, destination);
        }
        return destination;
    }

    void addUnmatched(Order order) {
        unmatchedByKey.addTo(order.key, 1);
    }

    /** Takes an order that has a duration, with the reading of its scheduled landing. */
    void add(Order order, Outcome outcome, long reading, ZoneClock clock) {
        long day = Times.day(reading);
        ordersByDay[(int) (day - window.firstDay)]++;
        newestUsedDay = outcome == Outcome.USED ? Math.max(newestUsedDay, day) : newestUsedDay;
        destination(ArrivalKey.destination(order.key))
                .add(
                        order.pickup - order.actual,
                        outcome != Outcome.USED,
                        day > window.lastDay - Destination.RECENT_DAYS);
        night.setAsRead(night.getAsRead() + atNight(reading));
        night.setIfUtc(night.getIfUtc() + atNight(clock.reading(reading)));
        night.setIfLocal(night.getIfLocal() + atNight(order.scheduled));
    }

    ReducerReport report(int reducer, long orderRows, long millis) {
        return new ReducerReport(
                reducer,
                orderRows,
                millis,
                newestUsedDay,
                destinations().stream().map(Destination::stored).collect(toList()),
                joinedOrders,
                night,
                Arrays.stream(ordersByDay).boxed().collect(toList()),
                SkewPlanner.heaviest(unmatchedByKey, UNMATCHED_REPORTED).stream()
                        .map(key -> new ValueCount(ArrivalKey.text(key), unmatchedByKey.get(key)))
                        .collect(toList()));
    }

    private void add(ReducerReport report) {
        newestUsedDay = Math.max(newestUsedDay, report.getNewestUsedDay());
        report.getDestinations()
                .forEach(stored ->
                        destination(AirportCode.parse(stored.getDestination())).add(stored));
        joinedOrders += report.getJoinedOrders();
        night.setAsRead(night.getAsRead() + report.getNight().getAsRead());
        night.setIfUtc(night.getIfUtc() + report.getNight().getIfUtc());
        night.setIfLocal(night.getIfLocal() + report.getNight().getIfLocal());
        Arrays.setAll(
                ordersByDay, day -> ordersByDay[day] + report.getOrdersByDay().get(day));
        report.getUnmatched().forEach(flight -> unmatched.add(flight.getValue(), flight.getCount()));
        report.setDestinations(Collections.emptyList());
        reducers.add(report);
    }

    private static int atNight(long reading) {
        int minute = Times.minuteOfDay(reading);
        return minute >= NIGHT_STARTS && minute < NIGHT_ENDS ? 1 : 0;
    }
}
