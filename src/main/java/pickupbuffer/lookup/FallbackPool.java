package pickupbuffer.lookup;

import pickupbuffer.rules.Pool;
import pickupbuffer.rules.RoutePool;

/** The orders of a route, an airport or the whole network, for the bookings whose flight has no figure. */
public final class FallbackPool {
    public final MatchLevel level;

    /** What the orders have in common. A route's also has the kind, which its row does not need. */
    public final MatchKey arrivals;

    public final Pool pool;

    FallbackPool(MatchLevel level, MatchKey arrivals, Pool pool) {
        this.level = level;
        this.arrivals = arrivals;
        this.pool = pool;
    }

    public static FallbackPool of(RoutePool route) {
        return new FallbackPool(MatchLevel.ROUTE, MatchKey.of(route.route), route.pool);
    }
}
