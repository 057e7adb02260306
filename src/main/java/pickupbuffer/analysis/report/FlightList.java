package pickupbuffer.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import pickupbuffer.analysis.explain.EligibilityReasons;
import pickupbuffer.analysis.explain.ServedReasons;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.text.Json;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.Recommendation;
import pickupbuffer.lookup.Source;
import pickupbuffer.output.TotalsByRoute;
import pickupbuffer.output.records.HistogramBytes;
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
 * Lists every flight for the page's script. There a flight is a short array, and each sentence is stored once. Only the
 * busiest and the changed ones carry their durations, packed in one string, for a chart.
 */
final class FlightList {
    static final int MAX_CHARTS = 50_000;

    private final ServedDate date;
    private final Lookup lookup;
    private final Set<Flight> charted;
    private final ObjectNode data = Json.object();

    /** The start of each flight's array, until its reasons have been added. */
    private final Map<Flight, ArrayNode> published = new HashMap<>();

    private final Set<Flight> withReadyFigure = new HashSet<>();
    private final Set<String> airports = new HashSet<>();
    private final SortedMap<Integer, Long> flightsByServedMinutes = new TreeMap<>();
    private final Map<String, Integer> sentenceNumbers = new LinkedHashMap<>();

    FlightList(ServedDate date, Lookup lookup, Set<Flight> changed) throws IOException {
        this.date = date;
        this.lookup = lookup;
        PriorityQueue<FlightBuffer> busiest = new PriorityQueue<>(Comparator.comparingLong(buffer -> buffer.ownOrders));
        date.published.buffers().forEach(buffer -> {
            published.put(buffer.flight, publishedColumns(buffer));
            if (buffer.figures.filter(Figures::hasReadyEstimate).isPresent()) {
                withReadyFigure.add(buffer.flight);
            }
            busiest.add(buffer);
            if (busiest.size() > MAX_CHARTS) {
                busiest.remove();
            }
        });
        charted = new HashSet<>(changed);
        busiest.forEach(buffer -> charted.add(buffer.flight));
    }

    String toJson() throws IOException {
        ArrayNode flights = data.putArray("flights");
        try (TotalsByRoute routes = date.published.totals(route -> true)) {
            routes.forEach(route -> route.choosePools(date.config.rules, pool -> add(pool, flights)));
        }
        data.set("reducerRows", Json.numbers(date.published.summary().reducerLoad.rows));
        ObjectNode airportCodes = data.putObject("airportCodes");
        date.config.airports.byEveryCode().forEach((code, airport) -> {
            if (airports.contains(airport.code)) {
                airportCodes.put(code, airport.code);
            }
        });
        ObjectNode airlineCodes = data.putObject("airlineCodes");
        Airlines.IATA_BY_ICAO.forEach(airlineCodes::put);
        ObjectNode spread = data.putObject("spread");
        flightsByServedMinutes.forEach((minutes, count) -> spread.put(minutes.toString(), count));
        data.set("sentences", Json.texts(sentenceNumbers.keySet()));
        // Inside a script element, only a '<' can end the data early.
        return data.toString().replace("<", "\\u003c");
    }

    /** report.js names the columns, in this order. */
    private ArrayNode publishedColumns(FlightBuffer buffer) {
        return data.arrayNode()
                .add(buffer.flight.toString())
                .add(buffer.scheduledTime.toString())
                .add(buffer.basis.name())
                .add(buffer.ownOrders)
                .add(buffer.figures.map(Figures::bufferMinutes).orElse(null))
                .add(buffer.figures
                        .flatMap(figures -> figures.readyMinutes(Statistic.MEAN))
                        .orElse(null));
    }

    /** The figures are the published ones. Only the reasons and the chart come from the totals. */
    private void add(FlightPool pool, ArrayNode flights) {
        Flight flight = pool.flight;
        ArrayNode row = published.remove(flight);
        if (row == null) {
            return;
        }
        Recommendation served = lookup.recommend(MatchKey.of(flight), date.published.asOf);
        flightsByServedMinutes.merge(served.minutes, 1L, Long::sum);
        Collections.addAll(airports, flight.route.origin, flight.route.destination);

        row.add(served.minutes).add(served.source.toString());
        ArrayNode reasons = row.addArray().add(numberOf(ServedReasons.of(served, flight, pool.basis)));
        if (pool.basis.hasBuffer() && served.source != Source.OVERRIDE) {
            DominantDay.of(pool.pool)
                    .ifPresent(day -> reasons.add(
                            numberOf(ServedReasons.ofDominantDay(day, Source.FLIGHT, served.source == Source.FLIGHT))));
        }
        EligibilityReasons.of(pool, withReadyFigure.contains(flight), date.config.rules)
                .forEach(sentence -> reasons.add(numberOf(sentence)));
        row.add(charted.contains(flight) ? packedDurations(pool.pool) : null);
        flights.add(row);
    }

    private int numberOf(String sentence) {
        return sentenceNumbers.computeIfAbsent(sentence, unused -> sentenceNumbers.size());
    }

    private static String packedDurations(Pool pool) {
        Histogram minutes = new Histogram();
        pool.periods.forEach(tally -> minutes.add(tally.durationMinutes));
        return UTF_8.decode(Base64.getEncoder().encode(HistogramBytes.encode(minutes)))
                .toString();
    }
}
