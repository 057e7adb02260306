package pickupbuffer.rules;

import java.time.LocalTime;
import java.util.HashMap;
import java.util.Map;

/**
 * A route's orders by scheduled time of day, and a sliding window over them. Moving the window adds the orders that
 * enter it and subtracts those that leave, so pooling never pairs flights with each other.
 */
final class RouteClock {
    private final Rules rules;
    private final Map<LocalTime, Pool> byScheduledTime = new HashMap<>();
    private final Pool ordersInWindow;
    /** The middle of the window. Null while the window is unused. */
    private LocalTime middle;

    RouteClock(Rules rules) {
        this.rules = rules;
        ordersInWindow = emptyPool();
    }

    /** Every flight must be added before the first call of {@link #around}. */
    void add(FlightHistory history) {
        history.byScheduledTime()
                .forEach((time, pool) -> byScheduledTime
                        .computeIfAbsent(time, unused -> emptyPool())
                        .add(pool));
    }

    /** A new pool of all the route's orders. */
    Pool wholeDay() {
        Pool sum = emptyPool();
        byScheduledTime.values().forEach(sum::add);
        return sum;
    }

    /** A new pool of the orders whose scheduled time is similar to this one. Ask in order of time, for speed. */
    Pool around(LocalTime time) {
        if (!time.equals(middle)) {
            moveWindowTo(time);
        }
        return ordersInWindow.copy();
    }

    private void moveWindowTo(LocalTime newMiddle) {
        byScheduledTime.forEach((time, pool) -> {
            boolean wasInside = middle != null && rules.areSimilar(time, middle);
            boolean isInside = rules.areSimilar(time, newMiddle);
            if (isInside && !wasInside) {
                ordersInWindow.add(pool);
            } else if (wasInside && !isInside) {
                ordersInWindow.subtract(pool);
            }
        });
        middle = newMiddle;
    }

    private Pool emptyPool() {
        return Pool.empty(rules.periods.count());
    }
}
