package pickupbuffer.lookup;

import java.util.Optional;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.RoutePool;
import pickupbuffer.rules.Rules;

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

    /** It needs enough orders, and most of them must not be outliers. */
    public boolean hasFigures(Rules rules) {
        PoolSize size = PoolSize.of(pool, rules.volume);
        return size.orders >= rules.minOrders && !size.isMostlyOutliers();
    }

    public Optional<FallbackFigures> average(Averager averager, Rules rules) {
        if (!hasFigures(rules)) {
            return Optional.empty();
        }
        return Optional.of(
                new FallbackFigures(level, arrivals, PoolSize.of(pool, rules.volume), averager.figuresOf(pool)));
    }
}
