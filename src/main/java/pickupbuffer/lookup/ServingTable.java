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
import pickupbuffer.rules.DominantDay;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Window;

/**
 * Makes the serving table from the figures of flights and of fallbacks, which may come in any order. Each row holds the
 * final answer for its key, so a reader needs to know nothing of why a source was passed over.
 */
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

    /** For each level below the flights, its candidates by the key of their row. */
    private final Map<MatchLevel, Map<MatchKey, Candidate>> byLevel = new EnumMap<>(MatchLevel.class);

    /** What one source would serve. */
    private static final class Candidate {
        /** With the kind, if its arrivals have one, which leads to the wider pools. */
        final MatchKey arrivals;

        final Recommendation recommendation;
        final boolean decidedByOneDay;

        Candidate(MatchKey arrivals, Recommendation recommendation, boolean decidedByOneDay) {
            this.arrivals = arrivals;
            this.recommendation = recommendation;
            this.decidedByOneDay = decidedByOneDay;
        }
    }

    /** All that is kept of a flight, so that a million fit. */
    private static final class KeptFlight {
        final MatchKey key;
        final long orders;

        /** Empty if it has no buffer to serve. */
        final Optional<Candidate> own;

        KeptFlight(MatchKey key, long orders, Optional<Candidate> own) {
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
        if (fallbacks.levels.contains(MatchLevel.DEFAULT_OF_KIND)) {
            for (ArrivalKind kind : ArrivalKind.values()) {
                put(MatchLevel.DEFAULT_OF_KIND, new Candidate(MatchKey.ANY.withKind(kind), policy.byDefault(), false));
            }
        }
        put(MatchLevel.DEFAULT, new Candidate(MatchKey.ANY, policy.byDefault(), false));
    }

    /** The pool is the one that the buffer was made from. */
    public void addFlight(FlightBuffer buffer, Pool pool) {
        MatchKey key = MatchKey.of(buffer.flight);
        Optional<Candidate> own = Optional.empty();
        if (buffer.hasBuffer() && !buffer.poolSize.isMostlyOutliers()) {
            Recommendation recommendation = policy.recommend(buffer.figures.get(), buffer.poolSize, Source.FLIGHT);
            own = Optional.of(
                    new Candidate(key, recommendation, DominantDay.of(pool).isPresent()));
        }
        flights.add(new KeptFlight(key, buffer.ownOrders, own));
    }

    public void addFallback(FallbackFigures fallback, Pool pool) {
        Recommendation recommendation = policy.recommend(fallback.figures, fallback.poolSize, fallback.level.source);
        put(
                fallback.level,
                new Candidate(
                        fallback.arrivals, recommendation, DominantDay.of(pool).isPresent()));
    }

    /** Call this after every flight and fallback has been added. */
    public void forEachRow(Consumer<ServingRow> out) {
        for (ServingRow override : OverrideRows.of(policy)) {
            out.accept(override);
            underSoldNumbers(override).forEach(out);
        }
        forEachFlightRow(out);
        byLevel.forEach((level, candidates) -> candidates.forEach((key, own) -> {
            Recommendation served = choose(Optional.of(own), own.arrivals, level);
            out.accept(new ServingRow(level.precedence(), key, Window.ALWAYS, false, served));
        }));
    }

    /** Every flight has a row, so that its usual origin is known. One with no figure gets that of its fallback. */
    private void forEachFlightRow(Consumer<ServingRow> out) {
        flights.sort(BUSIEST_ORIGIN_FIRST);
        List<ServingRow> codeshares = new ArrayList<>();
        long previousArrivalKey = MatchKey.ANY.arrivalKey();
        for (KeptFlight flight : flights) {
            boolean hasUsualOrigin = flight.key.arrivalKey() != previousArrivalKey;
            previousArrivalKey = flight.key.arrivalKey();
            Recommendation served = choose(flight.own, flight.key, MatchLevel.FLIGHT);
            ServingRow row = new ServingRow(
                    MatchLevel.FLIGHT.precedence(),
                    MatchLevel.FLIGHT.keyOf(flight.key),
                    Window.ALWAYS,
                    hasUsualOrigin,
                    served);
            out.accept(row);
            codeshares.addAll(underSoldNumbers(row));
        }
        // They come last, because the first row for a key wins a tie.
        codeshares.forEach(out);
    }

    /**
     * The first source that one day does not decide. If there is none, the first with a figure, and then the default.
     */
    private Recommendation choose(Optional<Candidate> own, MatchKey arrivals, MatchLevel level) {
        if (own.isPresent() && !own.get().decidedByOneDay) {
            return own.get().recommendation;
        }
        List<Candidate> candidates = new ArrayList<>();
        own.ifPresent(candidates::add);
        candidates.addAll(widerCandidates(arrivals, level));
        if (candidates.isEmpty()) {
            return policy.byDefault();
        }
        return candidates.stream()
                .filter(candidate -> !candidate.decidedByOneDay)
                .findFirst()
                .orElse(candidates.get(0))
                .recommendation;
    }

    /** Those of the levels after this one, up to the next default. */
    private List<Candidate> widerCandidates(MatchKey arrivals, MatchLevel after) {
        List<Candidate> wider = new ArrayList<>();
        for (MatchLevel level : fallbacks.levels) {
            if (level.precedence() <= after.precedence()) {
                continue;
            }
            if (level.source == Source.DEFAULT) {
                break;
            }
            Candidate found = byLevel.get(level).get(level.keyOf(arrivals));
            if (found != null) {
                wider.add(found);
            }
        }
        return wider;
    }

    private void put(MatchLevel level, Candidate candidate) {
        byLevel.get(level).put(level.keyOf(candidate.arrivals), candidate);
    }

    private List<ServingRow> underSoldNumbers(ServingRow row) {
        List<String> sold = row.key.flightNumber().map(soldNumbers::get).orElse(Collections.emptyList());
        return sold.stream().map(row::soldAs).collect(toList());
    }
}
