package pickupbuffer.rules;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** One flight's orders by scheduled clock time, and its next landing if the flights table has one. */
public final class FlightHistory {
    public final Flight flight;
    public final SortedMap<Integer, Pool> byClockMinute = new TreeMap<>();
    private final Periods periods;

    private long nextLanding = Long.MAX_VALUE;
    private int nextClockMinute;

    public FlightHistory(Flight flight, Periods periods) {
        this.flight = flight;
        this.periods = periods;
    }

    /** Months before the last period are left out: a backtest may have read further back for another trial. */
    public void add(int clockMinute, int month, Tally tally) {
        int period = periods.periodOf(month);
        if (period < periods.count()) {
            Pool pool = byClockMinute.computeIfAbsent(clockMinute, minute -> new Pool(periods.count()));
            pool.period(period).merge(tally, 1);
        }
    }

    public void addUpcoming(long scheduled, int clockMinute) {
        if (scheduled < nextLanding) {
            nextLanding = scheduled;
            nextClockMinute = clockMinute;
        }
    }

    public boolean isUpcoming() {
        return nextLanding != Long.MAX_VALUE;
    }

    public long orders(Volume volume) {
        return byClockMinute.values().stream().mapToLong(volume::of).sum();
    }

    /** The orders whose scheduled clock minute passes the test. */
    public Pool pool(IntPredicate clockMinutes) {
        Pool sum = new Pool(periods.count());
        byClockMinute.forEach((minute, pool) -> {
            if (clockMinutes.test(minute)) {
                sum.add(pool);
            }
        });
        return sum;
    }

    /** The next landing's minute, or else the commonest in the latest period with orders, and the earliest on a tie. */
    int scheduledMinute(Volume volume) {
        if (isUpcoming()) {
            return nextClockMinute;
        }
        int commonest = 0;
        long maxOrders = 0;
        for (int period = 0; maxOrders == 0 && period < periods.count(); period++) {
            for (Map.Entry<Integer, Pool> entry : byClockMinute.entrySet()) {
                long orders = volume.of(entry.getValue().period(period));
                if (orders > maxOrders) {
                    maxOrders = orders;
                    commonest = entry.getKey();
                }
            }
        }
        return commonest;
    }
}
