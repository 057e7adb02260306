package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Periods;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.TallyBuilder;
import pickupbuffer.rules.Times;

/** The tallies that a reducer is adding orders to: one for each flight, scheduled time of day and month. */
final class OpenTotals {
    private static final int MINUTE_BITS = 11;
    private static final int MONTH_BITS = 11;

    private final LongObjectHashMap<Arrival> byArrivalKey = new LongObjectHashMap<>();

    private final Airports airports;
    private final List<Total> all = new ArrayList<>();
    private final Periods periods;

    /** All that an order needs of its flight number and destination, so that it is looked up once. */
    static final class Arrival {
        final ZoneClock clock;
        /** By the origin, the minute of the day and the month in one number. */
        private final LongObjectHashMap<Total> totals = new LongObjectHashMap<>();

        private Arrival(ZoneClock clock) {
            this.clock = clock;
        }
    }

    /** One tally, and what it is of. */
    static final class Total {
        final long arrivalKey;
        final int packedOrigin;
        final int minuteOfDay;
        final int month;
        final TallyBuilder tally;

        private Total(long arrivalKey, int packedOrigin, int minuteOfDay, int month, TallyBuilder tally) {
            this.arrivalKey = arrivalKey;
            this.packedOrigin = packedOrigin;
            this.minuteOfDay = minuteOfDay;
            this.month = month;
            this.tally = tally;
        }
    }

    OpenTotals(Periods periods, Airports airports) {
        this.airports = airports;
        this.periods = periods;
    }

    Arrival arrivalOf(Order order) {
        Arrival arrival = byArrivalKey.get(order.arrivalKey);
        if (arrival == null) {
            arrival = new Arrival(airports.clockAt(order.arrivalKey));
            byArrivalKey.put(order.arrivalKey, arrival);
        }
        return arrival;
    }

    /** The order must be scheduled inside the window. */
    TallyBuilder tallyOf(Arrival arrival, Order order, long scheduledLocalSeconds) {
        int minuteOfDay = Times.minuteOfDay(scheduledLocalSeconds);
        int month = periods.monthOf(Times.epochDay(scheduledLocalSeconds));
        long key = ((long) order.origin << MINUTE_BITS | minuteOfDay) << MONTH_BITS | month;
        Total total = arrival.totals.get(key);
        if (total == null) {
            total = new Total(order.arrivalKey, order.origin, minuteOfDay, month, new TallyBuilder(new Tally()));
            arrival.totals.put(key, total);
            all.add(total);
        }
        return total.tally;
    }

    List<Total> all() {
        return all;
    }

    /** What is held in memory: the totals or, where few orders have a duration, the arrivals. */
    int size() {
        return Math.max(all.size(), byArrivalKey.size());
    }

    void clear() {
        byArrivalKey.clear();
        all.clear();
    }
}
