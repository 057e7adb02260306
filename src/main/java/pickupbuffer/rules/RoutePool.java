package pickupbuffer.rules;

/** All the orders of one route. Flights that have no buffer fall back on them. */
public final class RoutePool {
    public final Route route;
    public final Pool pool;

    public RoutePool(Route route, Pool pool) {
        this.route = route;
        this.pool = pool;
    }
}
