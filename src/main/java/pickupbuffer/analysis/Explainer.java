package pickupbuffer.analysis;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Explanation;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.Recommended;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.SimilarFlight;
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
import pickupbuffer.rules.Times;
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
    private final Arithmetic arithmetic;

    public Explainer(PublishedLookup source) {
        this.source = source;

        rules = source.config.rules;
        arithmetic = new Arithmetic(rules, source.serving.statistic.percent.orElse(50));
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
                    : "it has no completed order with a landing from " + rules.periods.window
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
                    explained.put(decision.flight, arithmetic.explain(decision, similarFlights(decision, route)));
                }
            })));
        }
        Lookup lookup = source.read();
        ServingTable table = null;
        List<Explanation> explanations = new ArrayList<>();
        for (Buffer row : rows) {
            Flight flight = StoredTotals.flight(row);
            Explanation explanation = explained.get(flight);
            if (explanation == null || !gives(explanation, row)) {
                throw new UnusableInputException(
                        "The stored totals of run " + source.published.run + " do not give the published row of "
                                + flight + ". Some of its files were changed or removed. Run that date again.");
            }
            Served served = lookup.recommend(Target.of(flight), source.asOf());
            explanation.setRecommended(new Recommended(
                    served.getRecommendedMinutes(),
                    served.getSource(),
                    served.getMeasure(),
                    served.getNote(),
                    served.getFigureMinutes(),
                    served.getLeadMinutes()));
            explanation.setServed(Reasons.served(served, flight));
            if (Source.ROUTE.gave(served)) {
                explanation.setServedPeriods(arithmetic.periodsOf(routePools.get(flight.route())));
            } else if (Source.AIRPORT.gave(served) || Source.NETWORK.gave(served)) {
                table = table != null ? table : source.rebuild();
                explanation.setServedPeriods(
                        arithmetic.periodsOf(table.widerPool(flight).get()));
            }
            explanations.add(explanation);
        }
        return explanations;
    }

    private List<SimilarFlight> similarFlights(Decision decision, TotalsByRoute.RouteTotals route) {
        List<SimilarFlight> similar = new ArrayList<>();
        for (FlightHistory other : route.histories(rules.periods)) {
            boolean lends = decision.ownOrders < rules.minOrders && !other.flight.equals(decision.flight);
            other.byClockMinute.forEach((minute, pool) -> {
                if (lends && rules.areSimilar(minute, decision.scheduledMinute) && rules.volume.of(pool) > 0) {
                    similar.add(new SimilarFlight(other.flight.number, Times.clockText(minute), rules.volume.of(pool)));
                }
            });
        }
        similar.sort(Comparator.comparing(SimilarFlight::getScheduledTime));
        return similar;
    }

    /** Whether these are the figures that were published. */
    private static boolean gives(Explanation shown, Buffer row) {
        Integer ready = shown.getReady() == null ? null : shown.getReady().getReadyMinutes();
        return shown.getBasis().equals(row.getBasis())
                && shown.getOwnOrders() == row.getOwnOrders()
                && shown.getPooledOrders() == row.getPooledOrders()
                && Objects.equals(shown.getBufferSeconds(), row.getBufferSeconds())
                && Objects.equals(ready, row.getReadyMinutes());
    }
}
