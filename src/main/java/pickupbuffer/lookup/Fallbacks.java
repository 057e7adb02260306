package pickupbuffer.lookup;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Which levels a booking falls back on when its flight has no figure. Older dates keep the rule that they had. */
@SuppressWarnings("ImmutableEnumChecker") // The set is never changed.
public enum Fallbacks {
    /** A booking of a known kind never gets a figure of the other kind's arrivals. */
    BY_KIND(EnumSet.range(MatchLevel.ROUTE, MatchLevel.DEFAULT)),
    /** Formats 1 and 2 had no network, and went on to all of an airport's arrivals. */
    MIXING_KINDS(EnumSet.of(MatchLevel.ROUTE, MatchLevel.AIRPORT_OF_KIND, MatchLevel.AIRPORT, MatchLevel.DEFAULT));

    final Set<MatchLevel> levels;

    Fallbacks(Set<MatchLevel> levels) {
        this.levels = Collections.unmodifiableSet(levels);
    }
}
