package pickupbuffer.analysis.backtest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.analysis.RouteTotals;
import pickupbuffer.analysis.lookup.Lookup;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.Scope;
import pickupbuffer.records.Figures;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Rules;

/** The figures that a run with one set of rules would have published, made from the totals by the same rule code. */
public final class Trial {
    public final List<Buffer> buffers = new ArrayList<>();
    final Lookup lookup;
    /** Domestic and international arrivals together. */
    final Map<String, Fallback> byAirport = new HashMap<>();

    public Trial(Collection<RouteTotals> routes, Rules rules) {
        Figures figures = new Figures(rules, "");
        List<Fallback> fallbacks = new ArrayList<>();
        Map<Flight, Pool> arrivals = new HashMap<>();
        Map<Flight, Pool> international = new HashMap<>();
        Map<Flight, Pool> domestic = new HashMap<>();
        for (RouteTotals route : routes) {
            Flight any = route.anyFlight();
            Pool pool = route.decide(rules, decision -> buffers.add(figures.buffer(decision)));
            figures.fallback(Scope.ROUTE, any, pool).ifPresent(fallbacks::add);
            Flight airport = new Flight("", "", any.destination, any.international);
            (any.international ? international : domestic).merge(airport, pool, Trial::sum);
            arrivals.merge(airport, pool, Trial::sum);
        }
        for (Map<Flight, Pool> kind : Arrays.asList(international, domestic)) {
            kind.forEach((airport, pool) ->
                    figures.fallback(Scope.AIRPORT, airport, pool).ifPresent(fallbacks::add));
        }
        arrivals.forEach((airport, pool) -> figures.fallback(Scope.AIRPORT, airport, pool)
                .ifPresent(figure -> byAirport.put(airport.destination, figure)));
        lookup = new Lookup(buffers, fallbacks);
    }

    private static Pool sum(Pool first, Pool second) {
        Pool sum = first.copy();
        sum.add(second);
        return sum;
    }
}
