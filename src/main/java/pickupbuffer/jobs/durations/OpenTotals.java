package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Periods;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;

/** The tallies that a reducer is adding orders to: one for each flight, scheduled time of day and month. */
final class OpenTotals {
    private static final int MINUTE_BITS = 11;
    private static final int MONTH_BITS = 11;

    /** By {@link ArrivalKey}, and then by a slot: the origin, the minute of the day and the month in one number. */
    private final LongObjectHashMap<LongObjectHashMap<Total>> byArrival = new LongObjectHashMap<>();

    private final List<Total> all = new ArrayList<>();
    private final Periods periods;

    /** One tally, and what it is of. */
    static final class Total {
        final long arrivalKey;
        final int packedOrigin;
        final int minuteOfDay;
        final int month;
        final Tally tally;

        private Total(long arrivalKey, int packedOrigin, int minuteOfDay, int month, Tally tally) {
            this.arrivalKey = arrivalKey;
            this.packedOrigin = packedOrigin;
            this.minuteOfDay = minuteOfDay;
            this.month = month;
            this.tally = tally;
        }
    }

    OpenTotals(Periods periods) {
        this.periods = periods;
    }

    /** The order must be scheduled inside the window. */
    Tally tallyOf(Order order, long scheduledLocalSeconds) {
        LongObjectHashMap<Total> bySlot = byArrival.get(order.arrivalKey);
        if (bySlot == null) {
            bySlot = new LongObjectHashMap<>();
            byArrival.put(order.arrivalKey, bySlot);
        }
        int minuteOfDay = Times.minuteOfDay(scheduledLocalSeconds);
        int month = periods.monthOf(Times.epochDay(scheduledLocalSeconds));
        long slot = ((long) order.origin << MINUTE_BITS | minuteOfDay) << MONTH_BITS | month;
        Total total = bySlot.get(slot);
        if (total == null) {
            total = new Total(order.arrivalKey, order.origin, minuteOfDay, month, new Tally());
            bySlot.put(slot, total);
            all.add(total);
        }
        return total.tally;
    }

    List<Total> all() {
        return all;
    }

    void clear() {
        byArrival.clear();
        all.clear();
    }
}
