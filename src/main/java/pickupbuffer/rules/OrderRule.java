package pickupbuffer.rules;

/** Decides whether an order is in the window, and what the outcome of a completed one is. */
public final class OrderRule {
    private final Rules rules;
    private final IgnoredDays ignored;
    private final Window window;

    /** The window is the rules' own, except in a backtest. */
    public OrderRule(Rules rules, IgnoredDays ignored, Window window) {
        this.rules = rules;
        this.ignored = ignored;
        this.window = window;
    }

    /** The first test, as a row is read. The day is the scheduled landing's or, if that is awaited, the pickup's. */
    public static boolean mayBeInWindow(long epochDay, boolean awaitsLanding, Window window) {
        if (awaitsLanding) {
            return epochDay == Times.NONE || window.isNear(epochDay);
        }
        return window.contains(epochDay);
    }

    /** Joins an order that lacks its landing, and filters outliers. The clock is that of its destination. */
    public Outcome outcome(Order order, Landings landings, LocalClock clock) {
        if (order.lacksLanding() && !landings.fillInNearest(order)) {
            return Outcome.NO_LANDING;
        }
        long epochDay = Times.epochDay(clock.localSeconds(order.scheduledSeconds));
        if (!window.contains(epochDay)) {
            return Outcome.OUTSIDE_WINDOW;
        }
        if (ignored.coverOrder(order.arrivalKey, epochDay)) {
            return Outcome.EXCLUDED;
        }
        long seconds = order.pickupSeconds - order.actualSeconds;
        if (seconds < rules.minMinutes * 60L) {
            return Outcome.TOO_SHORT;
        }
        return seconds > rules.maxMinutes * 60L ? Outcome.TOO_LONG : Outcome.USED;
    }
}
