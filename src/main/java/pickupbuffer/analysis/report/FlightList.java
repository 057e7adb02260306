package pickupbuffer.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import pickupbuffer.analysis.explain.EligibilityReasons;
import pickupbuffer.analysis.explain.ServedReasons;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.Source;
import pickupbuffer.output.TotalsByRoute;
import pickupbuffer.output.records.HistogramBytes;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.DominantDay;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.FlightPool;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Statistic;
import pickupbuffer.serving.ServedDate;

/**
 * Writes every flight for the page's script, as a line of JSON each, so that the page is never whole in memory. Only
 * the busiest and the changed flights carry their durations, packed in one string, for a chart.
 */
final class FlightList implements Closeable {
    static final int MAX_CHARTS = 50_000;

    /** The order in which the page first lists the flights: the busiest first, and then by name. */
    private static final Comparator<FlightBuffer> AS_LISTED = Comparator.<FlightBuffer>comparingLong(
                    buffer -> -buffer.ownOrders)
            .thenComparing(buffer -> buffer.flight.number)
            .thenComparing(buffer -> buffer.flight.route.origin)
            .thenComparing(buffer -> buffer.flight.route.destination);

    /** The little that the page shows of a published row. A million of these fit where whole rows would not. */
    private static final class Published {
        final LocalTime scheduledTime;
        final Basis basis;
        final long ownOrders;
        final Optional<Integer> bufferMinutes;
        final Optional<Integer> readyMinutes;
        final boolean hasReadyFigure;

        Published(FlightBuffer buffer) {
            scheduledTime = buffer.scheduledTime;
            basis = buffer.basis;
            ownOrders = buffer.ownOrders;
            bufferMinutes = buffer.figures.map(Figures::bufferMinutes);
            readyMinutes = buffer.figures.flatMap(figures -> figures.readyMinutes(Statistic.MEAN));
            hasReadyFigure = buffer.figures.filter(Figures::hasReadyEstimate).isPresent();
        }
    }

    private final ServedDate date;
    private final Lookup lookup;
    private final Map<MatchKey, Published> published = new HashMap<>();
    private final Set<Flight> charted;
    private final TotalsByRoute totals;
    private final SentenceNumbers sentences = new SentenceNumbers();

    /** Reads all that it needs, so that a damaged result fails before a page is overwritten. */
    FlightList(ServedDate date, Lookup lookup, Set<Flight> changed) throws IOException {
        this.date = date;
        this.lookup = lookup;
        PriorityQueue<FlightBuffer> busiest = new PriorityQueue<>(AS_LISTED.reversed());
        date.published.buffers().forEach(buffer -> {
            published.put(MatchKey.of(buffer.flight), new Published(buffer));
            busiest.add(buffer);
            if (busiest.size() > MAX_CHARTS) {
                busiest.remove();
            }
        });
        charted = new HashSet<>(changed);
        busiest.forEach(buffer -> charted.add(buffer.flight));
        totals = date.published.totals(route -> true);
    }

    void write(Writer out) {
        totals.forEach(route -> route.choosePools(date.config.rules, pool -> {
            Published row = published.get(MatchKey.of(pool.flight));
            if (row != null) {
                Uncheck.run(() -> ScriptData.writeLine(toJson(row, pool), out));
            }
        }));
    }

    @Override
    public void close() throws IOException {
        totals.close();
    }

    /** data.js names the columns, in this order. Only the reasons and the chart come from the totals. */
    private ArrayNode toJson(Published row, FlightPool pool) {
        Flight flight = pool.flight;
        Recommendation served = lookup.recommend(MatchKey.of(flight), date.published.asOf);
        ArrayNode json = JsonNodeFactory.instance
                .arrayNode()
                .add(flight.toString())
                .add(flight.route.kind.isInternational())
                .add(row.scheduledTime.toString())
                .add(row.basis.name())
                .add(row.ownOrders)
                .add(row.bufferMinutes.orElse(null))
                .add(row.readyMinutes.orElse(null))
                .add(served.minutes)
                .add(served.source.toString());
        ArrayNode reasons = json.addArray();
        reasons(served, pool, row.hasReadyFigure).forEach(sentence -> reasons.add(sentences.toJson(sentence)));
        return json.add(charted.contains(flight) ? packedDurations(pool.pool) : null);
    }

    private List<String> reasons(Recommendation served, FlightPool pool, boolean hasReadyFigure) {
        List<String> reasons = new ArrayList<>();
        reasons.add(ServedReasons.of(served, pool.flight, pool.basis));
        if (pool.basis.hasBuffer() && served.source != Source.OVERRIDE) {
            DominantDay.of(pool.pool)
                    .map(day -> ServedReasons.ofDominantDay(day, Source.FLIGHT, served.source == Source.FLIGHT))
                    .ifPresent(reasons::add);
        }
        reasons.addAll(EligibilityReasons.of(pool, hasReadyFigure, date.config.rules));
        return reasons;
    }

    private static String packedDurations(Pool pool) {
        Histogram minutes = new Histogram();
        pool.periods.forEach(tally -> minutes.add(tally.durationMinutes));
        return UTF_8.decode(Base64.getEncoder().encode(HistogramBytes.encode(minutes)))
                .toString();
    }
}
