package pickupbuffer.analysis.explain;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pickupbuffer.config.RunConfig;
import pickupbuffer.lookup.FallbackPool;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.Source;
import pickupbuffer.lookup.WiderPools;
import pickupbuffer.output.RouteTotals;
import pickupbuffer.output.StoredReadyFigures;
import pickupbuffer.output.TotalsByRoute;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.RoutePool;
import pickupbuffer.rules.Statistic;
import pickupbuffer.serving.ServedDate;

/** The pools behind some flights' figures, chosen again from a date's totals. */
final class StoredPools {
    private final RunConfig config;
    private final Statistic statistic;
    private final StoredReadyFigures stored;

    private final Map<Flight, PoolExplanation> flights = new HashMap<>();
    private final Map<Route, RoutePool> routes = new HashMap<>();
    private final WiderPools widerPools = new WiderPools();

    private StoredPools(RunConfig config, Statistic statistic, StoredReadyFigures stored) {
        this.config = config;
        this.statistic = statistic;
        this.stored = stored;
    }

    /** Other routes are read only if one of the flights falls back further than its route. */
    static StoredPools read(ServedDate date, Map<Flight, Recommendation> served, StoredReadyFigures stored)
            throws IOException {
        Set<Route> wanted = served.keySet().stream().map(flight -> flight.route).collect(toSet());
        boolean needsAll = served.values().stream().anyMatch(each -> each.source.compareTo(Source.ROUTE) > 0);
        StoredPools pools = new StoredPools(date.config, date.policy.statistic, stored);
        try (TotalsByRoute totals = date.published.totals(route -> needsAll || wanted.contains(route))) {
            totals.forEach(route -> pools.add(route, served.keySet(), wanted));
        }
        return pools;
    }

    Optional<PoolExplanation> ofFlight(Flight flight) {
        return Optional.ofNullable(flights.get(flight));
    }

    /**
     * The pools that a flight on this route can fall back on, in order. Those after the one that it is served may lack
     * other routes' orders.
     */
    List<FallbackPool> fallbacks(Route route) {
        List<FallbackPool> pools = new ArrayList<>();
        pools.add(FallbackPool.of(routes.get(route)));
        pools.addAll(widerPools.around(route));
        return config.fallbacks.triedForKnownKind(pools, config.rules);
    }

    private void add(RouteTotals totals, Set<Flight> wantedFlights, Set<Route> wantedRoutes) {
        RoutePool route = totals.choosePools(config.rules, pool -> {
            if (wantedFlights.contains(pool.flight)) {
                flights.put(pool.flight, new PoolExplanation(pool, totals, config.rules, statistic, stored));
            }
        });
        if (wantedRoutes.contains(totals.route)) {
            routes.put(totals.route, route);
        }
        widerPools.add(route);
    }
}
