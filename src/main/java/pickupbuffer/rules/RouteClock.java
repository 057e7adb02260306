package pickupbuffer.rules;

import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A route's orders as running totals round the 24-hour clock. Any span of it is the difference of two totals, so
 * pooling costs the same whether the route has two flights or twenty thousand.
 */
final class RouteClock {
    private final NavigableMap<Integer, Pool> upTo = new TreeMap<>();

    RouteClock(SortedMap<Integer, Pool> byClockMinute, int periods) {
        Pool running = new Pool(periods);
        upTo.put(-1, running);
        for (Map.Entry<Integer, Pool> entry : byClockMinute.entrySet()) {
            running = running.copy();
            running.add(entry.getValue());
            upTo.put(entry.getKey(), running);
        }
    }

    Pool wholeDay() {
        return upTo.lastEntry().getValue().copy();
    }

    /** The orders scheduled within {@code reach} minutes of a clock minute, inclusive. */
    Pool around(int clockMinute, int reach) {
        if (2 * reach >= Times.MINUTES_PER_DAY) {
            return wholeDay();
        }
        int first = Math.floorMod(clockMinute - reach, Times.MINUTES_PER_DAY);
        int last = (clockMinute + reach) % Times.MINUTES_PER_DAY;
        Pool span = upTo.floorEntry(last).getValue().copy();
        if (first > last) {
            span.add(upTo.lastEntry().getValue());
        }
        span.subtract(upTo.floorEntry(first - 1).getValue());
        return span;
    }
}
