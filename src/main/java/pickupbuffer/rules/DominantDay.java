package pickupbuffer.rules;

import java.time.LocalDate;
import java.util.Optional;

/** One date that holds so many of a pool's used orders that it would decide the figure, as a coach party does. */
public final class DominantDay {
    private static final int MIN_ORDERS = 10;
    private static final int MAX_PERCENT_OF_POOL = 25;
    private static final int MAX_TIMES_NEXT_DAY = 3;

    public final LocalDate date;
    public final long orders;

    /** All the pool's used orders. */
    public final long poolOrders;

    private DominantDay(LocalDate date, long orders, long poolOrders) {
        this.date = date;
        this.orders = orders;
        this.poolOrders = poolOrders;
    }

    /** Empty if the pool has no such date. A date lies in one period, so the periods need not be added up. */
    public static Optional<DominantDay> of(Pool pool) {
        long busiestEpochDay = 0;
        long most = 0;
        long nextMost = 0;
        for (Tally period : pool.periods) {
            for (int i = 0; i < period.days.size(); i++) {
                long orders = period.days.countAt(i);
                nextMost = Math.max(nextMost, Math.min(most, orders));
                if (orders > most) {
                    most = orders;
                    busiestEpochDay = period.days.valueAt(i);
                }
            }
        }
        boolean dominates = most >= MIN_ORDERS
                && most * 100 > pool.used() * MAX_PERCENT_OF_POOL
                && most > nextMost * MAX_TIMES_NEXT_DAY;
        return dominates
                ? Optional.of(new DominantDay(LocalDate.ofEpochDay(busiestEpochDay), most, pool.used()))
                : Optional.empty();
    }
}
