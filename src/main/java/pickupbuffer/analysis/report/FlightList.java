package pickupbuffer.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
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
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Rules;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.Recommendation;
import pickupbuffer.serving.Target;
import pickupbuffer.serving.TotalsByRoute;

/**
 * Counts all the flights, and keeps the busiest and the changed ones for the page's script. There a flight is a short
 * array, with its durations packed in one string and each sentence stored once.
 */
final class FlightList {
    static final int MAX_LISTED = 50_000;

    /** One destination's flights. */
    static final class Coverage {
        long flights;
        long withBuffer;
    }

    final SortedMap<String, Coverage> byAirport = new TreeMap<>();
    long flights;

    private final PublishedLookup source;
    private final Lookup lookup;
    private final Map<Flight, Buffer> listed = new HashMap<>();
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
            busiest.add(row);
            if (busiest.size() > MAX_LISTED) {
                busiest.remove();
            }
        });

        busiest.forEach(row -> listed.put(StoredTotals.flight(row), row));

        source.published.forEachBuffer(row ->
                listed.compute(StoredTotals.flight(row), (flight, kept) -> changed.contains(flight) ? row : kept));
    }

    String toJson(List<Long> reducerRows) throws IOException {
        List<List<Object>> rows = new ArrayList<>();
        try (TotalsByRoute routes = new TotalsByRoute(source.published::forEachTotal)) {
            routes.forEach(route -> route.decide(source.config.rules, decision -> {
                if (listed.containsKey(decision.flight)) {
                    rows.add(row(decision));
                }
            }));
        }
        rows.sort(Comparator.comparing(row -> row.get(0).toString()));
        ObjectMapper json = new ObjectMapper();
        ObjectNode data = json.createObjectNode()
                .putPOJO("reducerRows", reducerRows)
                .putPOJO("spread", flightsByServedMinutes)
                .putPOJO("sentences", sentences.keySet())
                .putPOJO("flights", rows);
        // Inside a script element, only a '<' can end the data early.
        return json.writeValueAsString(data).replace("<", "\\u003c");
    }

    private List<Object> row(Decision decision) {
        Rules rules = source.config.rules;
        Buffer figures = listed.get(decision.flight);
        Recommendation served = lookup.recommend(Target.of(decision.flight), source.asOf());
        Histogram minutes = new Histogram();
        decision.pool.periods.forEach(tally -> minutes.add(tally.minutes));
        return Arrays.asList(
                decision.flight.toString(),
                figures.getScheduledTime(),
                figures.getBasis(),
                figures.getOwnOrders(),
                figures.getBufferMinutes(),
                figures.getReadyMinutes(),
                served.minutes,
                served.source.toString(),
                Stream.concat(
                                Stream.of(Reasons.served(served, decision.flight)),
                                Reasons.ofEligibility(decision, rules).stream())
                        .map(sentence -> sentences.computeIfAbsent(sentence, unused -> sentences.size()))
                        .collect(toList()),
                UTF_8.decode(Base64.getEncoder().encode(StoredTotals.store(minutes)))
                        .toString());
    }
}
