package pickupbuffer.lookup;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.Window;

/** Makes the serving table from the figures of flights and of fallbacks, which may come in any order. */
public final class ServingTable {
    /** Of a flight number's routes to one airport, the busiest comes first, and gives the usual origin. */
    private static final Comparator<KeptFlight> BUSIEST_ORIGIN_FIRST = Comparator.<KeptFlight>comparingLong(
                    flight -> flight.key.arrivalKey())
            .thenComparingLong(flight -> -flight.orders)
            .thenComparingInt(flight -> flight.key.packedOrigin());

    private final ServingPolicy policy;
    private final Fallbacks fallbacks;
    private final Map<String, List<String>> soldNumbers;
    private final List<KeptFlight> flights = new ArrayList<>();

    /** For each level below the flights, its recommendations by key. */
    private final Map<MatchLevel, Map<MatchKey, Recommendation>> byLevel = new EnumMap<>(MatchLevel.class);

    /** All that is kept of a flight, so that a million fit. */
    private static final class KeptFlight {
        final MatchKey key;
        final long orders;

        /** Empty if it has no buffer to serve. */
        final Optional<Recommendation> own;

        KeptFlight(MatchKey key, long orders, Optional<Recommendation> own) {
            this.key = key;
            this.orders = orders;
            this.own = own;
        }
    }

    /** The sold numbers are the codeshares of each operating flight number. */
    public ServingTable(ServingPolicy policy, Fallbacks fallbacks, Map<String, List<String>> soldNumbers) {
        this.policy = policy;
        this.fallbacks = fallbacks;
        this.soldNumbers = soldNumbers;
        fallbacks.levels.forEach(level -> byLevel.put(level, new LinkedHashMap<>()));
        for (ArrivalKind kind : ArrivalKind.values()) {
            put(MatchLevel.DEFAULT_OF_KIND, MatchKey.ANY.withKind(kind), policy.byDefault());
        }
        put(MatchLevel.DEFAULT, MatchKey.ANY, policy.byDefault());
    }

    public void addFlight(FlightBuffer buffer) {
        Optional<Recommendation> own = Optional.empty();
        if (buffer.hasBuffer() && !buffer.poolSize.isMostlyOutliers()) {
            own = Optional.of(policy.recommend(buffer.figures.get(), buffer.poolSize, Source.FLIGHT));
        }
        flights.add(new KeptFlight(MatchKey.of(buffer.flight), buffer.ownOrders, own));
    }

    public void addFallback(FallbackFigures fallback) {
        put(
                fallback.level,
                fallback.arrivals,
                policy.recommend(fallback.figures, fallback.poolSize, fallback.level.source));
    }

    /** Call this after every flight and fallback has been added. */
    public void forEachRow(Consumer<ServingRow> out) {
        for (ServingRow override : OverrideRows.of(policy)) {
            out.accept(override);
            underSoldNumbers(override).forEach(out);
        }
        forEachFlightRow(out);
        byLevel.forEach((level, rows) -> rows.forEach((key, recommendation) ->
                out.accept(new ServingRow(level.precedence(), key, Window.ALWAYS, false, recommendation))));
    }

    /** Every flight has a row, so that its usual origin is known. One with no figure gets that of its fallback. */
    private void forEachFlightRow(Consumer<ServingRow> out) {
        flights.sort(BUSIEST_ORIGIN_FIRST);
        List<ServingRow> codeshares = new ArrayList<>();
        long previousArrivalKey = MatchKey.ANY.arrivalKey();
        for (KeptFlight flight : flights) {
            boolean hasUsualOrigin = flight.key.arrivalKey() != previousArrivalKey;
            previousArrivalKey = flight.key.arrivalKey();
            Recommendation recommendation = flight.own.orElseGet(() -> firstFallback(flight.key));
            MatchKey key = MatchLevel.FLIGHT.keyOf(flight.key);
            ServingRow row =
                    new ServingRow(MatchLevel.FLIGHT.precedence(), key, Window.ALWAYS, hasUsualOrigin, recommendation);
            out.accept(row);
            codeshares.addAll(underSoldNumbers(row));
        }
        // They come last, because the first row for a key wins a tie.
        codeshares.forEach(out);
    }

    private Recommendation firstFallback(MatchKey flight) {
        for (MatchLevel level : fallbacks.levels) {
            Recommendation found = byLevel.get(level).get(level.keyOf(flight));
            if (found != null) {
                return found;
            }
        }
        throw new AssertionError("The default matches every flight");
    }

    private void put(MatchLevel level, MatchKey arrivals, Recommendation recommendation) {
        if (fallbacks.levels.contains(level)) {
            byLevel.get(level).put(level.keyOf(arrivals), recommendation);
        }
    }

    private List<ServingRow> underSoldNumbers(ServingRow row) {
        List<String> sold = row.key.flightNumber().map(soldNumbers::get).orElse(Collections.emptyList());
        return sold.stream().map(row::soldAs).collect(toList());
    }
}
