package pickupbuffer.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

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
import java.util.stream.Stream;
import pickupbuffer.analysis.Reasons;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Code;
import pickupbuffer.avro.Served;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.text.Json;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Pool;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.Target;
import pickupbuffer.serving.TotalsByRoute;

/**
 * Lists every flight for the page's script. There a flight is a short array, and each sentence is stored once. Only the
 * busiest and the changed ones carry their durations, packed in one string, for a chart.
 */
final class FlightList {
    static final int MAX_CHARTS = 50_000;

    private final PublishedLookup source;
    private final Lookup lookup;
    private final Set<Flight> charted;
    private final ObjectNode data = Json.object();
    private final Map<Flight, ArrayNode> published = new HashMap<>();
    private final Set<String> places = new HashSet<>();
    private final SortedMap<Integer, Long> flightsByServedMinutes = new TreeMap<>();
    private final Map<String, Integer> sentences = new LinkedHashMap<>();

    FlightList(Lookup lookup, PublishedLookup source, Set<Flight> changed) throws IOException {
        this.lookup = lookup;
        this.source = source;
        PriorityQueue<Buffer> busiest = new PriorityQueue<>(Comparator.comparingLong(Buffer::getOwnOrders));
        source.published.forEachBuffer(row -> {
            ArrayNode figures = data.arrayNode().add(row.getScheduledTime()).add(row.getBasis());
            figures.add(row.getOwnOrders()).add(row.getBufferMinutes()).add(row.getReadyMinutes());
            published.put(StoredTotals.flight(row), figures);
            busiest.add(row);
            if (busiest.size() > MAX_CHARTS) {
                busiest.remove();
            }
        });
        charted = new HashSet<>(changed);
        busiest.forEach(row -> charted.add(StoredTotals.flight(row)));
    }

    String toJson() throws IOException {
        ArrayNode flights = data.putArray("flights");
        try (TotalsByRoute routes = new TotalsByRoute(source.published::forEachTotal)) {
            routes.forEach(route -> route.decide(source.config.rules, flight -> add(flight, flights)));
        }
        Stream<Code> airports = source.config.airports.codes().filter(code -> places.contains(code.getPublished()));
        data.putPOJO("reducerRows", source.published.summary().getReducerRows())
                .putPOJO("airportCodes", airports.collect(toMap(Code::getCode, Code::getPublished)))
                .putPOJO("airlineCodes", Airlines.CODES.stream().collect(toMap(Code::getCode, Code::getPublished)))
                .putPOJO("spread", flightsByServedMinutes)
                .putPOJO("sentences", sentences.keySet());
        // Inside a script element, only a '<' can end the data early.
        return data.toString().replace("<", "\\u003c");
    }

    /** The figures are the published ones. Only the reasons and the chart come from the totals. */
    private void add(Decision decision, ArrayNode flights) {
        Flight flight = decision.flight;
        if (published.containsKey(flight)) {
            Served served = lookup.recommend(Target.of(flight), source.asOf());
            flightsByServedMinutes.merge(served.getRecommendedMinutes(), 1L, Long::sum);
            Collections.addAll(places, flight.origin, flight.destination);
            ArrayNode row = flights.addArray().add(flight.toString()).addAll(published.remove(flight));
            row.add(served.getRecommendedMinutes()).add(served.getSource());
            ArrayNode reasons = row.addArray().add(numberOf(Reasons.served(served, flight)));
            Reasons.ofEligibility(decision, source.config.rules).forEach(sentence -> reasons.add(numberOf(sentence)));
            row.add(charted.contains(flight) ? packedDurations(decision.pool) : null);
        }
    }

    private int numberOf(String sentence) {
        return sentences.computeIfAbsent(sentence, unused -> sentences.size());
    }

    private static String packedDurations(Pool pool) {
        Histogram minutes = new Histogram();
        pool.periods.forEach(tally -> minutes.merge(tally.minutes, 1));
        return UTF_8.decode(Base64.getEncoder().encode(StoredTotals.store(minutes)))
                .toString();
    }
}
