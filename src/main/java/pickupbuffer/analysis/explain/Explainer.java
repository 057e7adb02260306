package pickupbuffer.analysis.explain;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.settings.Values;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Volume;
import pickupbuffer.serving.ServedDate;

/** Works published figures out again from their run's totals. */
public final class Explainer {
    private final ServedDate date;
    private final Rules rules;

    public Explainer(ServedDate date) {
        this.date = date;
        rules = date.config.rules;
    }

    /** The published rows of a flight number, typed in any way, or sold under a codeshare. */
    public List<FlightBuffer> buffersOf(String typed) throws IOException {
        long sold = Values.parse("The flight", typed, Airlines::require);
        long number = Airlines.published(date.config.aliases.operating(sold));
        List<FlightBuffer> buffers = new ArrayList<>();
        date.published
                .buffers()
                .filter(buffer -> Airlines.require(buffer.flight.number) == number)
                .forEach(buffers::add);
        if (buffers.isEmpty()) {
            throw new WrongSettingException(
                    FlightNumber.text(number) + " is not among the flights of " + date.published.asOf + ": "
                            + whyNotPublished(number) + ". `export` lists the flights, and `lookup` answers for any.");
        }
        return buffers;
    }

    /** Refuses to go on if the totals do not give the published rows. */
    public List<Explanation> explain(List<FlightBuffer> published) throws IOException {
        Lookup lookup = date.readLookup();
        Map<Flight, Recommendation> served = new HashMap<>();
        published.forEach(
                buffer -> served.put(buffer.flight, lookup.recommend(MatchKey.of(buffer.flight), date.published.asOf)));
        StoredPools pools = StoredPools.read(date, served);

        List<Explanation> explanations = new ArrayList<>();
        for (FlightBuffer buffer : published) {
            Flight flight = buffer.flight;
            PoolExplanation own = pools.ofFlight(flight)
                    .filter(explained -> explained.gives(buffer))
                    .orElseThrow(() -> totalsDisagree(flight));
            Recommendation recommendation = served.get(flight);
            List<PeriodTotal> periods = pools.fallback(flight.route, recommendation.source)
                    .map(fallback -> PeriodTotal.of(fallback.pool, rules))
                    .orElse(Collections.emptyList());
            explanations.add(new Explanation(own, recommendation, ServedReasons.of(recommendation, flight), periods));
        }
        return explanations;
    }

    private String whyNotPublished(long number) {
        if (date.config.settings.all(RuleSettings.EXCLUDE).contains(number)) {
            return "the run had it in --exclude";
        }
        String outliers = rules.volume == Volume.USED ? " that is not an outlier" : "";
        return "it has no completed order with a landing from " + rules.periods.window + outliers;
    }

    private UnusableInputException totalsDisagree(Flight flight) {
        return new UnusableInputException(
                "The stored totals of run " + date.published.run + " do not give the published row of " + flight
                        + ". Some of its files were changed or removed. Run that date again.");
    }
}
