package pickupbuffer.analysis.explain;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pickupbuffer.lookup.FallbackPool;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.Source;
import pickupbuffer.lookup.WiderPools;
import pickupbuffer.output.RouteTotals;
import pickupbuffer.output.TotalsByRoute;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.RoutePool;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Statistic;
import pickupbuffer.serving.ServedDate;

/** The pools behind some flights' figures, chosen again from a date's totals. */
final class StoredPools {
    private final Rules rules;
    private final Map<Flight, PoolExplanation> flights = new HashMap<>();
    private final Map<Route, RoutePool> routes = new HashMap<>();
    private final WiderPools widerPools = new WiderPools();

    private StoredPools(Rules rules) {
        this.rules = rules;
    }

    /** Other routes are read only if one of the flights is served the figure of an airport or the network. */
    static StoredPools read(ServedDate date, Map<Flight, Recommendation> served) throws IOException {
        Set<Route> wanted = served.keySet().stream().map(flight -> flight.route).collect(toSet());
        boolean needsAll = served.values().stream()
                .anyMatch(each -> each.source == Source.AIRPORT || each.source == Source.NETWORK);
        StoredPools pools = new StoredPools(date.config.rules);
        try (TotalsByRoute totals = date.published.totals(route -> needsAll || wanted.contains(route))) {
            totals.forEach(route -> pools.add(route, served.keySet(), date.policy.statistic));
        }
        return pools;
    }

    Optional<PoolExplanation> ofFlight(Flight flight) {
        return Optional.ofNullable(flights.get(flight));
    }

    /** The pool that a source has for a flight on this route. Empty if the source is no fallback. */
    Optional<FallbackPool> fallback(Route route, Source source) {
        List<FallbackPool> pools = new ArrayList<>();
        pools.add(FallbackPool.of(routes.get(route)));
        pools.addAll(widerPools.around(route));
        return pools.stream()
                .filter(pool -> pool.level.source == source && pool.hasFigures(rules))
                .findFirst();
    }

    private void add(RouteTotals totals, Set<Flight> wanted, Statistic served) {
        RoutePool route = totals.choosePools(rules, pool -> {
            if (wanted.contains(pool.flight)) {
                flights.put(pool.flight, new PoolExplanation(pool, totals, rules, served));
            }
        });
        if (wanted.stream().anyMatch(flight -> flight.route.equals(totals.route))) {
            routes.put(totals.route, route);
        }
        widerPools.add(route);
    }
}
