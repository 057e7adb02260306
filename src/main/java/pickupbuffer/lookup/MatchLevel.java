package pickupbuffer.lookup;

import static java.util.stream.Collectors.toSet;
import static pickupbuffer.lookup.MatchKey.Part.DESTINATION;
import static pickupbuffer.lookup.MatchKey.Part.FLIGHT_NUMBER;
import static pickupbuffer.lookup.MatchKey.Part.KIND;
import static pickupbuffer.lookup.MatchKey.Part.ORIGIN;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The levels of the serving table, best first. Each names the parts of a booking that its rows are keyed by. Their
 * order is the stored precedence, which decides among the rows that match a booking.
 */
@SuppressWarnings("ImmutableEnumChecker") // The set is never changed.
public enum MatchLevel {
    OVERRIDE_OF_FLIGHT(Source.OVERRIDE, FLIGHT_NUMBER, ORIGIN, DESTINATION),
    OVERRIDE_OF_NUMBER_TO_AIRPORT(Source.OVERRIDE, FLIGHT_NUMBER, DESTINATION),
    OVERRIDE_OF_NUMBER_FROM_ORIGIN(Source.OVERRIDE, FLIGHT_NUMBER, ORIGIN),
    OVERRIDE_OF_NUMBER(Source.OVERRIDE, FLIGHT_NUMBER),
    OVERRIDE_OF_ROUTE(Source.OVERRIDE, ORIGIN, DESTINATION),
    OVERRIDE_OF_AIRPORT_AND_KIND(Source.OVERRIDE, DESTINATION, KIND),
    OVERRIDE_OF_AIRPORT(Source.OVERRIDE, DESTINATION),
    OVERRIDE_OF_KIND(Source.OVERRIDE, KIND),
    FLIGHT(Source.FLIGHT, FLIGHT_NUMBER, ORIGIN, DESTINATION),
    ROUTE(Source.ROUTE, ORIGIN, DESTINATION),
    AIRPORT_OF_KIND(Source.AIRPORT, DESTINATION, KIND),
    NETWORK_OF_KIND(Source.NETWORK, KIND),
    /** Keeps a booking of a known kind from the levels below, which mix the kinds. */
    DEFAULT_OF_KIND(Source.DEFAULT, KIND),
    AIRPORT(Source.AIRPORT, DESTINATION),
    NETWORK(Source.NETWORK),
    DEFAULT(Source.DEFAULT);

    /** Several levels are keyed by the same parts, and each set needs to be tried only once. */
    private static final Set<Set<MatchKey.Part>> DISTINCT_PARTS =
            Stream.of(values()).map(level -> level.parts).collect(toSet());

    public final Source source;
    private final Set<MatchKey.Part> parts = EnumSet.noneOf(MatchKey.Part.class);

    MatchLevel(Source source, MatchKey.Part... keyedBy) {
        this.source = source;
        Collections.addAll(parts, keyedBy);
    }

    /** The level of an override that names exactly the parts of this key. */
    public static MatchLevel ofOverride(MatchKey key) {
        for (MatchLevel level : values()) {
            if (level.source == Source.OVERRIDE
                    && level.appliesTo(key)
                    && level.keyOf(key).equals(key)) {
                return level;
            }
        }
        throw new IllegalArgumentException("No override can be keyed by " + key);
    }

    /** The keys of all the rows that could match a booking. Where the booking lacks a part, some come twice. */
    public static List<MatchKey> keysMatching(MatchKey booking) {
        return booking.projections(DISTINCT_PARTS);
    }

    /** From 1. The least wins. */
    @SuppressWarnings("EnumOrdinal") // The order of the levels is the rule. Readers use the number that was stored.
    public int precedence() {
        return ordinal() + 1;
    }

    /** Whether the booking has every part that this level is keyed by. */
    public boolean appliesTo(MatchKey booking) {
        return parts.stream().allMatch(booking::has);
    }

    /** The key of this level's row for a booking. */
    public MatchKey keyOf(MatchKey booking) {
        return booking.keepOnly(parts);
    }
}
