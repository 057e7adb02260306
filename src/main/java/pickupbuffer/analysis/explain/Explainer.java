package pickupbuffer.analysis.explain;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.settings.Values;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.lookup.FallbackPool;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.Source;
import pickupbuffer.output.StoredReadyFigures;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.DominantDay;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Statistic;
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
        StoredReadyFigures stored = date.published.storedReadyFigures();
        StoredPools pools = StoredPools.read(date, served, stored);

        List<Explanation> explanations = new ArrayList<>();
        for (FlightBuffer buffer : published) {
            Flight flight = buffer.flight;
            PoolExplanation own = pools.ofFlight(flight)
                    .filter(explained -> explained.gives(buffer))
                    .orElseThrow(() -> totalsDisagree(flight));
            explanations.add(explain(own, served.get(flight), pools.fallbacks(flight.route), stored));
        }
        return explanations;
    }

    /** The fallbacks are those that have figures, in the order that they are tried. */
    private Explanation explain(
            PoolExplanation own, Recommendation served, List<FallbackPool> fallbacks, StoredReadyFigures stored) {
        Optional<FallbackPool> servedPool = fallbacks.stream()
                .filter(pool -> pool.level.source == served.source)
                .findFirst();
        List<PeriodTotal> periods =
                servedPool.map(fallback -> PeriodTotal.of(fallback.pool, rules)).orElse(Collections.emptyList());
        Optional<Readiness> readiness = Optional.empty();
        if (servedPool.isPresent() && served.measure.get().ofReadiness) {
            readiness = readinessOf(servedPool.get(), stored);
        }
        String sentence = ServedReasons.of(served, own.buffer.flight, own.buffer.basis);
        return new Explanation(own, served, sentence, passedOver(own, served.source, fallbacks), periods, readiness);
    }

    private Optional<Readiness> readinessOf(FallbackPool fallback, StoredReadyFigures stored) {
        Statistic statistic = date.policy.statistic;
        boolean isStored = stored.has(fallback.level, fallback.arrivals, statistic);
        return date.config
                .fallbacks
                .average(fallback, new Averager(rules, statistic), rules)
                .map(stored::applyTo)
                .flatMap(averaged -> Readiness.of(averaged.figures, fallback.pool, rules, isStored));
    }

    private static List<String> passedOver(PoolExplanation own, Source served, List<FallbackPool> fallbacks) {
        Map<Source, Optional<DominantDay>> days = new EnumMap<>(Source.class);
        if (own.buffer.hasBuffer() && !own.buffer.poolSize.isMostlyOutliers()) {
            days.put(Source.FLIGHT, own.dominantDay);
        }
        fallbacks.forEach(fallback -> days.putIfAbsent(fallback.level.source, DominantDay.of(fallback.pool)));
        List<String> sentences = new ArrayList<>();
        days.forEach((source, day) -> {
            if (day.isPresent() && source.compareTo(served) <= 0) {
                sentences.add(ServedReasons.ofDominantDay(day.get(), source, source == served));
            }
        });
        return sentences;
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
