package pickupbuffer.analysis;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.settings.Values;
import pickupbuffer.output.Records;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightHistory;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Volume;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.ServingTable;
import pickupbuffer.serving.Source;
import pickupbuffer.serving.Target;
import pickupbuffer.serving.TotalsByRoute;

/** Works published figures out again from their run's totals, and shows each step. */
public final class Explainer {

    private final PublishedLookup source;
    private final Rules rules;

    public Explainer(PublishedLookup source) {
        this.source = source;

        rules = source.config.rules;
    }

    /** The published rows of a flight number, typed in any way, or sold under a codeshare. */
    public List<Buffer> rowsOf(String typed) throws IOException {
        long number = Airlines.published(
                source.config.aliases.operating(Values.parse("The flight", typed, Airlines::require)));
        String text = FlightNumber.text(number);
        List<Buffer> rows = new ArrayList<>();
        source.published.forEachBuffer(row -> {
            if (Airlines.require(row.getFlightNumber()) == number) {
                rows.add(row);
            }
        });
        if (rows.isEmpty()) {
            String why = source.config.settings.all(RuleSettings.EXCLUDE).contains(number)
                    ? "the run had it in --exclude"
                    : "it has no completed order with a landing from " + rules.periods.window()
                            + (rules.volume == Volume.USED ? " that is not an outlier" : "");
            throw new WrongSettingException(text + " is not among the flights of " + source.published.asOf + ": " + why
                    + ". `export` lists the flights, and `lookup` answers for any.");
        }
        return rows;
    }

    public List<Explanation> explain(List<Buffer> rows) throws IOException {
        Map<Flight, Explanation> explained = new HashMap<>();
        Map<Route, Pool> routePools = new HashMap<>();
        Set<Flight> flights = rows.stream().map(StoredTotals::flight).collect(toSet());
        Set<Route> routes = flights.stream().map(Flight::route).collect(toSet());
        Records<MonthTotal> totals = source.published::forEachTotal;
        try (TotalsByRoute byRoute = new TotalsByRoute(totals.filter(
                total -> routes.contains(StoredTotals.flight(total).route())))) {
            byRoute.forEach(route -> routePools.put(route.route, route.decide(rules, decision -> {
                if (flights.contains(decision.flight)) {
                    explained.put(decision.flight, explain(decision, route));
                }
            })));
        }
        Lookup lookup = source.read();
        ServingTable table = null;
        List<Explanation> explanations = new ArrayList<>();
        for (Buffer row : rows) {
            Flight flight = StoredTotals.flight(row);
            Explanation explanation = explained.get(flight);
            if (explanation == null || !explanation.gives(row)) {
                throw new UnusableInputException(
                        "The stored totals of run " + source.published.run + " do not give the published row of "
                                + flight + ". Some of its files were changed or removed. Run that date again.");
            }
            explanation.recommended = lookup.recommend(Target.of(flight), source.asOf());
            explanation.served = Reasons.served(explanation.recommended, flight);
            Source from = explanation.recommended.source;
            if (from == Source.ROUTE) {
                explanation.servedPeriods = Explanation.periodsOf(routePools.get(flight.route()), rules);
            } else if (from == Source.AIRPORT || from == Source.NETWORK) {
                table = table != null ? table : source.rebuild();
                explanation.servedPeriods =
                        Explanation.periodsOf(table.widerPool(flight).get(), rules);
            }
            explanations.add(explanation);
        }
        return explanations;
    }

    private Explanation explain(Decision decision, TotalsByRoute.RouteTotals route) {
        Explanation explanation = new Explanation(decision, rules, source.serving.statistic.percent.orElse(50));
        if (decision.ownOrders < rules.minOrders) {
            for (FlightHistory other : route.histories(rules.periods)) {
                other.byClockMinute().forEach((minute, pool) -> {
                    boolean similar =
                            !other.flight.equals(decision.flight) && rules.areSimilar(minute, decision.scheduledMinute);
                    if (similar && rules.volume.of(pool) > 0) {
                        explanation.similarFlights.add(
                                new Explanation.Neighbour(other.flight, minute, rules.volume.of(pool)));
                    }
                });
            }
            explanation.similarFlights.sort(Comparator.comparing(neighbour -> neighbour.scheduledTime));
        }
        return explanation;
    }
}
