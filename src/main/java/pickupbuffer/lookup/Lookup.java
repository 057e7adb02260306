package pickupbuffer.lookup;

import com.carrotsearch.hppc.LongIntHashMap;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.DayMap;
import pickupbuffer.rules.Window;

/**
 * Answers any booking from the rows of a serving table: of those that match it, the one of least precedence wins. The
 * one exception is that a booking with no known destination gets the default in place of the network's figure. A lookup
 * never changes once it is built, so threads can share it.
 */
public final class Lookup {
    private final Map<MatchKey, Ranked> undated;
    private final Map<MatchKey, DayMap<Ranked>> dated;

    /** From an {@link ArrivalKey} to a packed airport code. */
    private final LongIntHashMap usualOrigins;

    private final Recommendation byDefault;

    /** The sets of parts that the rows are keyed by. A booking is tried by these alone, since each try is slow. */
    private final List<Set<MatchKey.Part>> keyedBy;

    /** A row without its key and days. Many rows share one. */
    private static final class Ranked {
        final int precedence;
        final Recommendation recommendation;

        Ranked(int precedence, Recommendation recommendation) {
            this.precedence = precedence;
            this.recommendation = recommendation;
        }

        /** This one wins a tie. */
        Ranked orBetter(Ranked other) {
            return other.precedence < precedence ? other : this;
        }

        @Override
        public boolean equals(Object other) {
            if (!(other instanceof Ranked)) {
                return false;
            }
            Ranked that = (Ranked) other;
            return precedence == that.precedence && recommendation.equals(that.recommendation);
        }

        @Override
        public int hashCode() {
            return Objects.hash(precedence, recommendation);
        }
    }

    /** Takes the rows of one table. */
    public static final class Builder {
        private final Map<MatchKey, Ranked> undated = new HashMap<>();
        private final Map<MatchKey, DayMap<Ranked>> dated = new HashMap<>();
        private final LongIntHashMap usualOrigins = new LongIntHashMap();
        private final Map<Ranked, Ranked> interned = new HashMap<>();
        private final Set<Set<MatchKey.Part>> keyedBy = new LinkedHashSet<>();
        private Recommendation byDefault;

        public void add(ServingRow row) {
            keyedBy.add(row.key.parts());
            Ranked ranked = interned.computeIfAbsent(new Ranked(row.precedence, row.recommendation), first -> first);
            if (row.days.equals(Window.ALWAYS)) {
                undated.merge(row.key, ranked, Ranked::orBetter);
            } else {
                dated.computeIfAbsent(row.key, unused -> new DayMap<>()).put(row.days, ranked);
            }
            if (row.hasUsualOrigin) {
                usualOrigins.putIfAbsent(row.key.arrivalKey(), row.key.packedOrigin());
            }
            if (row.recommendation.source == Source.DEFAULT) {
                byDefault = row.recommendation;
            }
        }

        /** The lookup takes over the rows, so add no more. */
        public Lookup build() {
            return new Lookup(this);
        }
    }

    private Lookup(Builder rows) {
        undated = rows.undated;
        dated = rows.dated;
        usualOrigins = rows.usualOrigins;
        keyedBy = new ArrayList<>(rows.keyedBy);
        byDefault = Objects.requireNonNull(rows.byDefault, "Every serving table has a default");
    }

    public static Lookup of(ServingTable table) {
        Builder rows = new Builder();
        table.forEachRow(rows::add);
        return rows.build();
    }

    public Recommendation recommend(MatchKey booking, LocalDate date) {
        Ranked best = new Ranked(Integer.MAX_VALUE, byDefault);
        for (MatchKey key : booking.projections(keyedBy)) {
            Ranked always = undated.get(key);
            if (always != null) {
                best = best.orBetter(always);
            }
            Optional<Ranked> onThatDay = Optional.ofNullable(dated.get(key)).flatMap(byDay -> byDay.get(date));
            if (onThatDay.isPresent()) {
                best = best.orBetter(onThatDay.get());
            }
        }
        // The network's rows have no destination, but they are only for bookings to a known airport.
        if (best.recommendation.source == Source.NETWORK && !booking.has(MatchKey.Part.DESTINATION)) {
            return byDefault;
        }
        return best.recommendation;
    }

    public boolean hasDatedOverrides() {
        return !dated.isEmpty();
    }

    /** Whether some row that could match the booking names its origin. */
    public boolean knowsOriginOf(MatchKey booking) {
        for (MatchKey key : booking.projections(keyedBy)) {
            if (key.has(MatchKey.Part.ORIGIN) && (undated.containsKey(key) || dated.containsKey(key))) {
                return true;
            }
        }
        return false;
    }

    /** Where most orders of the booking's flight number and destination came from. */
    public Optional<String> usualOriginOf(MatchKey booking) {
        int origin = usualOrigins.getOrDefault(booking.arrivalKey(), AirportCode.NONE);
        return origin == AirportCode.NONE ? Optional.empty() : Optional.of(AirportCode.text(origin));
    }
}
