package pickupbuffer.lookup;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.RoutePool;

/** Adds up the routes' pools into those of each airport and of the network: for each kind, and for both together. */
public final class WiderPools {
    private static final List<MatchLevel> LEVELS = Arrays.asList(
            MatchLevel.AIRPORT_OF_KIND, MatchLevel.NETWORK_OF_KIND, MatchLevel.AIRPORT, MatchLevel.NETWORK);

    private final Map<MatchKey, FallbackPool> pools = new HashMap<>();

    public void add(RoutePool route) {
        MatchKey arrivals = MatchKey.of(route.route);
        int periods = route.pool.periods.size();
        for (MatchLevel level : LEVELS) {
            FallbackPool wider = pools.computeIfAbsent(
                    level.keyOf(arrivals), key -> new FallbackPool(level, key, Pool.empty(periods)));
            wider.pool.add(route.pool);
        }
    }

    /** In order of airport and kind. */
    public List<FallbackPool> all() {
        return pools.values().stream()
                .sorted(Comparator.comparing(wider -> wider.arrivals.toString()))
                .collect(toList());
    }

    /** The pools that hold a route's orders, in the order that they are tried. The route must have been added. */
    public List<FallbackPool> around(Route route) {
        return LEVELS.stream()
                .map(level -> pools.get(level.keyOf(MatchKey.of(route))))
                .collect(toList());
    }
}
