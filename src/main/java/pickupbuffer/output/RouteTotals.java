package pickupbuffer.output;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.output.records.TotalRecords;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightHistory;
import pickupbuffer.rules.FlightPool;
import pickupbuffer.rules.Periods;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.RouteEligibility;
import pickupbuffer.rules.RoutePool;
import pickupbuffer.rules.Rules;

/** One route's stored totals, from which its pools can be chosen again under any rules. */
public final class RouteTotals {
    public final Route route;
    private final Map<Flight, List<MonthTotal>> byFlight = new TreeMap<>(Comparator.comparing(flight -> flight.number));

    RouteTotals(Route route) {
        this.route = route;
    }

    void add(Flight flight, MonthTotal total) {
        byFlight.computeIfAbsent(flight, unused -> new ArrayList<>()).add(total);
    }

    /** In order of flight number. */
    public List<FlightHistory> histories(Periods periods) {
        List<FlightHistory> histories = new ArrayList<>();
        byFlight.forEach((flight, totals) -> {
            FlightHistory history = new FlightHistory(flight, periods);
            totals.forEach(total -> TotalRecords.addTo(history, total));
            histories.add(history);
        });
        return histories;
    }

    /** Does what the eligibility job does: hands over each flight's pool, and returns the whole route's. */
    public RoutePool choosePools(Rules rules, Consumer<FlightPool> flights) {
        RouteEligibility eligibility = new RouteEligibility(route, rules);
        histories(rules.periods).forEach(history -> eligibility.add(history).ifPresent(flights));
        eligibility.poolsWithSimilarFlights().forEach(flights);
        return eligibility.wholeRoute();
    }
}
