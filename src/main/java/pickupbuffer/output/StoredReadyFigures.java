package pickupbuffer.output;

import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import pickupbuffer.lookup.FallbackFigures;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.MatchLevel;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.ServingRow;
import pickupbuffer.lookup.Source;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.Statistic;

/**
 * The ready figures of a date of formats 1 to 3. They came from a method that is gone, so they cannot be worked out
 * again, and are used as they were stored. Only a figure that was never stored is fitted.
 */
public final class StoredReadyFigures {
    /** For a date whose figures can all be worked out again. */
    public static final StoredReadyFigures NONE = new StoredReadyFigures();

    /** By source, and then by the key of that source's row in the serving table. */
    private final Map<Source, Map<MatchKey, Map<Statistic, Integer>>> minutes = new EnumMap<>(Source.class);

    private StoredReadyFigures() {}

    static StoredReadyFigures read(PublishedDate date) throws IOException {
        StoredReadyFigures stored = new StoredReadyFigures();
        date.buffers()
                .forEach(buffer -> buffer.figures.ifPresent(
                        figures -> stored.add(MatchLevel.FLIGHT, MatchKey.of(buffer.flight), figures)));
        date.fallbacks().forEach(fallback -> stored.add(fallback.level, fallback.arrivals, fallback.figures));
        if (date.hasServingTable()) {
            date.servingRows().forEach(stored::add);
        }
        return stored;
    }

    public FlightBuffer applyTo(FlightBuffer buffer) {
        return buffer.withFigures(
                buffer.figures.map(figures -> applyTo(figures, MatchLevel.FLIGHT, MatchKey.of(buffer.flight))));
    }

    public FallbackFigures applyTo(FallbackFigures fallback) {
        return fallback.withFigures(applyTo(fallback.figures, fallback.level, fallback.arrivals));
    }

    /** Whether this statistic of the pool at this level is a stored one. */
    public boolean has(MatchLevel level, MatchKey arrivals, Statistic statistic) {
        return find(level, arrivals).containsKey(statistic);
    }

    private Figures applyTo(Figures figures, MatchLevel level, MatchKey arrivals) {
        Map<Statistic, Integer> stored = find(level, arrivals);
        return stored.isEmpty() ? figures : figures.withStoredReadyMinutes(stored);
    }

    private Map<Statistic, Integer> find(MatchLevel level, MatchKey arrivals) {
        return minutes.getOrDefault(level.source, Collections.emptyMap())
                .getOrDefault(level.keyOf(arrivals), Collections.emptyMap());
    }

    private void add(MatchLevel level, MatchKey arrivals, Figures figures) {
        figures.allReadyMinutes()
                .forEach((statistic, ready) -> add(level.source, level.keyOf(arrivals), statistic, ready));
    }

    /** Format 2 stored a served figure only after the step, so that is the nearest there is. It had no lead. */
    private void add(ServingRow row) {
        Recommendation served = row.recommendation;
        served.measure
                .filter(measure -> measure.ofReadiness)
                .ifPresent(measure ->
                        add(served.source, row.key, measure.statistic, served.figureMinutes.orElse(served.minutes)));
    }

    /** The first to be added wins, because the buffers and the fallbacks are exact in every format. */
    private void add(Source source, MatchKey key, Statistic statistic, int ready) {
        minutes.computeIfAbsent(source, unused -> new HashMap<>())
                .computeIfAbsent(key, unused -> new HashMap<>())
                .putIfAbsent(statistic, ready);
    }
}
