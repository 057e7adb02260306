package pickupbuffer.rules;

import java.util.function.LongUnaryOperator;

/** Decides whether an order is in the window, and what the outcome of a completed one is. */
public final class OrderRule {
    private OrderRule() {}

    /**
     * The first test, as a row is read.
     *
     * @param day that of the scheduled landing or, if the order awaits a landing, that of its pickup if it has one
     */
    public static boolean mayBeInWindow(long day, boolean awaitsLanding, Window window) {
        return awaitsLanding ? day == Times.NONE || window.isNear(day) : window.contains(day);
    }

    /** Joins an order that lacks its landing, and filters outliers. The clock is that of its destination. */
    public static Outcome outcome(Order order, Landings landings, LongUnaryOperator clock, Window window, Rules rules) {
        if (order.lacksLanding() && !landings.fillInNearest(order)) {
            return Outcome.NO_LANDING;
        }
        if (!window.contains(Times.day(clock.applyAsLong(order.scheduled)))) {
            return Outcome.OUTSIDE_WINDOW;
        }
        long seconds = order.pickup - order.actual;
        if (seconds < rules.minMinutes * 60L) {
            return Outcome.TOO_SHORT;
        }
        return seconds > rules.maxMinutes * 60L ? Outcome.TOO_LONG : Outcome.USED;
    }
}
