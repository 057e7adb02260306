package pickupbuffer.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import pickupbuffer.analysis.Reasons;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Code;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Histogram;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.Recommendation;
import pickupbuffer.serving.Target;
import pickupbuffer.serving.TotalsByRoute;

/**
 * Lists every flight for the page's script. There a flight is a short array, and each sentence is stored once. Only the
 * busiest and the changed ones carry their durations, packed in one string, for a chart.
 */
final class FlightList {
    static final int MAX_CHARTS = 50_000;

    /** One destination's flights. */
    static final class Coverage {
        long flights;
        long withBuffer;
    }

    final SortedMap<String, Coverage> byAirport = new TreeMap<>();
    long flights;

    private final PublishedLookup source;
    private final Lookup lookup;
    /** The start of each flight's array. */
    private final Map<Flight, List<Object>> figures = new HashMap<>();

    private final Set<Flight> charted;
    private final SortedMap<Integer, Long> flightsByServedMinutes = new TreeMap<>();
    private final Map<String, Integer> sentences = new LinkedHashMap<>();

    FlightList(Lookup lookup, PublishedLookup source, Set<Flight> changed) throws IOException {
        this.lookup = lookup;
        this.source = source;
        PriorityQueue<Buffer> busiest = new PriorityQueue<>(Comparator.comparingLong(Buffer::getOwnOrders));
        source.published.forEachBuffer(row -> {
            Recommendation served = lookup.recommend(Target.of(row), source.asOf());

            flightsByServedMinutes.merge(served.minutes, 1L, Long::sum);
            Coverage airport = byAirport.computeIfAbsent(row.getDestination(), unused -> new Coverage());
            airport.flights++;
            airport.withBuffer += row.getBufferMinutes() == null ? 0 : 1;
            flights++;
            figures.put(
                    StoredTotals.flight(row),
                    Arrays.asList(
                            row.getScheduledTime(),
                            row.getBasis(),
                            row.getOwnOrders(),
                            row.getBufferMinutes(),
                            row.getReadyMinutes(),
                            served.minutes,
                            served.source.toString()));
            busiest.add(row);
            if (busiest.size() > MAX_CHARTS) {
                busiest.remove();
            }
        });

        charted = new HashSet<>(changed);
        busiest.forEach(row -> charted.add(StoredTotals.flight(row)));
    }

    String toJson(List<Long> reducerRows) throws IOException {
        Set<String> places = figures.keySet().stream()
                .flatMap(flight -> Stream.of(flight.origin, flight.destination))
                .collect(toSet());
        List<List<Object>> rows = new ArrayList<>();
        try (TotalsByRoute routes = new TotalsByRoute(source.published::forEachTotal)) {
            routes.forEach(route -> route.decide(source.config.rules, decision -> {
                if (figures.containsKey(decision.flight)) {
                    rows.add(row(decision));
                }
            }));
        }

        ObjectMapper json = new ObjectMapper();
        ObjectNode data = json.createObjectNode()
                .putPOJO("reducerRows", reducerRows)
                .putPOJO(
                        "airportCodes",
                        publishedForms(
                                source.config.airports.codes().filter(code -> places.contains(code.getPublished()))))
                .putPOJO("airlineCodes", publishedForms(Airlines.codes().stream()))
                .putPOJO("spread", flightsByServedMinutes)
                .putPOJO("sentences", sentences.keySet())
                .putPOJO("flights", rows);
        // Inside a script element, only a '<' can end the data early.
        return json.writeValueAsString(data).replace("<", "\\u003c");
    }

    private static Map<String, String> publishedForms(Stream<Code> codes) {
        return codes.collect(toMap(Code::getCode, Code::getPublished));
    }

    private List<Object> row(Decision decision) {
        Recommendation served = lookup.recommend(Target.of(decision.flight), source.asOf());
        List<Object> row = new ArrayList<>(figures.remove(decision.flight));
        row.add(0, decision.flight.toString());
        row.add(Stream.concat(
                        Stream.of(Reasons.served(served, decision.flight)),
                        Reasons.ofEligibility(decision, source.config.rules).stream())
                .map(sentence -> sentences.computeIfAbsent(sentence, unused -> sentences.size()))
                .collect(toList()));
        row.add(charted.contains(decision.flight) ? packedDurations(decision) : null);
        return row;
    }

    private static String packedDurations(Decision decision) {
        Histogram minutes = new Histogram();
        decision.pool.periods.forEach(tally -> minutes.merge(tally.minutes, 1));
        return UTF_8.decode(Base64.getEncoder().encode(StoredTotals.store(minutes)))
                .toString();
    }
}
