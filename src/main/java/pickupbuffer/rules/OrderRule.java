package pickupbuffer.rules;

import java.util.function.LongUnaryOperator;

/**
 * What becomes of one order, in the three places where that is decided: as its row is read, once it has beaten its
 * {@link Versions}, and once it has met its flight's landings. {@link Outcome#USED} means that it goes on.
 */
public final class OrderRule {
    private final Rules rules;
    private final Window window;
    private final boolean joined;

    /** The window is the rules' own, except in a backtest. */
    public OrderRule(Rules rules, Window window, boolean joined) {
        this.rules = rules;
        this.window = window;
        this.joined = joined;
    }

    public boolean awaitsLanding(boolean lacksEitherTime) {
        return joined && lacksEitherTime;
    }

    /** The day is that of its scheduled landing or, if it awaits one, that of its pickup, or {@link Times#NONE}. */
    public Outcome asRead(long day, boolean awaitsLanding) {
        boolean near = awaitsLanding ? day == Times.NONE || window.isNear(day) : window.contains(day);
        return near ? Outcome.USED : Outcome.OUTSIDE_WINDOW;
    }

    public Outcome asWinner(Order order) {
        return order.completed ? Outcome.USED : Outcome.NOT_COMPLETED;
    }

    /** Fills in the landing of an order that lacks one. The clock gives the destination's reading of an instant. */
    public Outcome settle(Order order, Landings landings, LongUnaryOperator clock) {
        if (order.lacksLanding()) {
            Landing landing = landings.nearest(order.pickup, order.origin);
            if (landing == null) {
                return Outcome.NO_LANDING;
            }
            order.origin = landing.origin;
            order.scheduled = landing.scheduled;
            order.actual = landing.actual;
        }
        if (!window.contains(Times.day(clock.applyAsLong(order.scheduled)))) {
            return Outcome.OUTSIDE_WINDOW;
        }
        return rules.judge(order.pickup - order.actual);
    }
}
