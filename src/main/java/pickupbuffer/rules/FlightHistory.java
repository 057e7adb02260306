package pickupbuffer.rules;

import java.time.Instant;
import java.time.LocalTime;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** One flight's orders by scheduled time of day, and its next landing if the flights table has one. */
public final class FlightHistory {
    public final Flight flight;

    private final Periods periods;
    private final SortedMap<LocalTime, Pool> byScheduledTime = new TreeMap<>();
    private Instant nextLanding = Instant.MAX;
    private Optional<LocalTime> timeOfNextLanding = Optional.empty();

    public FlightHistory(Flight flight, Periods periods) {
        this.flight = flight;
        this.periods = periods;
    }

    /** Months before the last period are left out: a backtest may have read further back for another trial. */
    public void add(LocalTime scheduledTime, int month, Tally tally) {
        int period = periods.periodOf(month);
        if (period < periods.count()) {
            Pool pool = byScheduledTime.computeIfAbsent(scheduledTime, unused -> Pool.empty(periods.count()));
            pool.period(period).add(tally);
        }
    }

    /** Takes a landing that is scheduled on or after the as-of date. The earliest one counts. */
    public void addUpcoming(Instant scheduled, LocalTime scheduledTime) {
        if (scheduled.isBefore(nextLanding)) {
            nextLanding = scheduled;
            timeOfNextLanding = Optional.of(scheduledTime);
        }
    }

    public SortedMap<LocalTime, Pool> byScheduledTime() {
        return Collections.unmodifiableSortedMap(byScheduledTime);
    }

    boolean hasUpcomingLanding() {
        return timeOfNextLanding.isPresent();
    }

    long orders(Volume volume) {
        long orders = 0;
        for (Pool pool : byScheduledTime.values()) {
            orders += volume.of(pool);
        }
        return orders;
    }

    Pool allOrders() {
        return ordersScheduledAt(time -> true);
    }

    Pool ordersScheduledAt(Predicate<LocalTime> wanted) {
        Pool sum = Pool.empty(periods.count());
        byScheduledTime.forEach((time, pool) -> {
            if (wanted.test(time)) {
                sum.add(pool);
            }
        });
        return sum;
    }

    /** The time of its next landing, or else the commonest time in the latest period that has orders. */
    LocalTime scheduledTime(Volume volume) {
        return timeOfNextLanding.orElseGet(() -> commonestLatestTime(volume));
    }

    /** The earliest time wins a tie. */
    private LocalTime commonestLatestTime(Volume volume) {
        LocalTime commonest = LocalTime.MIDNIGHT;
        long mostOrders = 0;
        for (int period = 0; mostOrders == 0 && period < periods.count(); period++) {
            for (Map.Entry<LocalTime, Pool> entry : byScheduledTime.entrySet()) {
                long orders = volume.of(entry.getValue().period(period));
                if (orders > mostOrders) {
                    mostOrders = orders;
                    commonest = entry.getKey();
                }
            }
        }
        return commonest;
    }
}
