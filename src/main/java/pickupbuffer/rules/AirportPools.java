package pickupbuffer.rules;

import java.util.Arrays;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** Adds routes' pools up into those of their destinations. */
public final class AirportPools {
    private final SortedMap<Arrivals, Pool> pools = new TreeMap<>();

    public void add(Route route, Pool pool) {
        for (Arrivals arrivals : Arrays.asList(route.arrivals(), route.allArrivals())) {
            pools.computeIfAbsent(arrivals, unused -> new Pool(pool.periods.size()))
                    .add(pool);
        }
    }

    public SortedMap<Arrivals, Pool> pools() {
        return Collections.unmodifiableSortedMap(pools);
    }
}
