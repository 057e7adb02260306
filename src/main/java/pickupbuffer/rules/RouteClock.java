package pickupbuffer.rules;

import java.time.LocalTime;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A route's orders round the clock, as running totals by scheduled time of day. The orders between two times are the
 * difference of two totals, so pooling costs the same whether the route has two flights or twenty thousand.
 */
final class RouteClock {
    /** For each time of day, the orders that are scheduled at or before it. */
    private final NavigableMap<LocalTime, Pool> runningTotals = new TreeMap<>();

    private final Pool noOrders;
    private final Pool wholeDay;

    RouteClock(SortedMap<LocalTime, Pool> byScheduledTime, int periods) {
        noOrders = Pool.empty(periods);
        wholeDay = Pool.empty(periods);
        byScheduledTime.forEach((time, pool) -> {
            wholeDay.add(pool);
            runningTotals.put(time, wholeDay.copy());
        });
    }

    /** A new pool of the orders that are scheduled at most this many minutes before or after the time. */
    Pool around(LocalTime time, int minutes) {
        if (2 * minutes >= Times.MINUTES_PER_DAY) {
            return wholeDay.copy();
        }
        LocalTime first = time.minusMinutes(minutes);
        LocalTime last = time.plusMinutes(minutes);
        Pool span = totalOf(runningTotals.floorEntry(last)).copy();
        boolean crossesMidnight = first.isAfter(last);
        if (crossesMidnight) {
            span.add(wholeDay);
        }
        span.subtract(totalOf(runningTotals.lowerEntry(first)));
        return span;
    }

    /** There is no entry before the first flight of the day. */
    private Pool totalOf(Map.Entry<LocalTime, Pool> entry) {
        return entry == null ? noOrders : entry.getValue();
    }
}
