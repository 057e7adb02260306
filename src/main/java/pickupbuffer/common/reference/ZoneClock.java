package pickupbuffer.common.reference;

import static java.util.stream.Collectors.toMap;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.threeten.bp.DateTimeException;
import org.threeten.bp.Instant;
import org.threeten.bp.LocalDateTime;
import org.threeten.bp.ZoneId;
import org.threeten.bp.ZoneOffset;
import org.threeten.bp.zone.ZoneOffsetTransition;
import org.threeten.bp.zone.ZoneRules;
import pickupbuffer.rules.LocalClock;
import pickupbuffer.rules.Times;

/**
 * Converts between instants and one zone's local time. The rules are bundled ones, and never the JDK's. For the years
 * that orders have, it keeps a table of the stretches between clock changes, so a conversion takes a few reads.
 */
public final class ZoneClock implements LocalClock {
    private static final Map<String, String> BY_LOWER_CASE =
            ZoneId.getAvailableZoneIds().stream().collect(toMap(id -> id.toLowerCase(Locale.ROOT), id -> id));

    private static final Map<String, ZoneClock> BY_ZONE = new ConcurrentHashMap<>();

    /** The table has 512 blocks of about 48 days, from 2000 to 2068. Other times take the library's slower way. */
    private static final long TABLE_START = 946_684_800;

    private static final int BLOCK_BITS = 22;
    private static final int BLOCKS = 512;
    private static final long TABLE_END = TABLE_START + ((long) BLOCKS << BLOCK_BITS);

    private final ZoneRules rules;

    /** For each block, the stretch that it starts in. */
    private final Stretch[] byBlock = new Stretch[BLOCKS];

    /** The time between two clock changes. */
    private static final class Stretch {
        final int offsetSeconds;

        /** The first instant after it. */
        final long endSeconds;

        final int nextOffsetSeconds;

        /** Null after the table's last. */
        final Stretch next;

        Stretch(int offsetSeconds, long endSeconds, int nextOffsetSeconds, Stretch next) {
            this.offsetSeconds = offsetSeconds;
            this.endSeconds = endSeconds;
            this.nextOffsetSeconds = nextOffsetSeconds;
            this.next = next;
        }

        /** For a local time of this stretch or of the next. At the change between them, it is in both or neither. */
        long instant(long localSeconds, boolean evenAtChange) {
            long here = localSeconds - offsetSeconds;
            long inNext = localSeconds - nextOffsetSeconds;
            boolean isHere = here < endSeconds;
            boolean isInNext = inNext >= endSeconds;
            if (isHere == isInNext) {
                return evenAtChange ? here : Times.NONE;
            }
            return isHere ? here : inNext;
        }

        /** This one or a later one. */
        Stretch holding(long epochSeconds) {
            Stretch stretch = this;
            while (epochSeconds >= stretch.endSeconds) {
                stretch = stretch.next;
            }
            return stretch;
        }
    }

    private ZoneClock(String zone) {
        rules = ZoneId.of(zone, ZoneId.SHORT_IDS).getRules();
        Stretch stretch = stretchesFrom(TABLE_START);
        for (int block = 0; block < BLOCKS; block++) {
            stretch = stretch.holding(TABLE_START + ((long) block << BLOCK_BITS));
            byBlock[block] = stretch;
        }
    }

    /** The name is an IANA zone, an offset, or one of the abbreviations that a JVM may call its own zone. */
    public static ZoneClock of(String zone) {
        return BY_ZONE.computeIfAbsent(zone, ZoneClock::new);
    }

    /** The clock of an IANA zone whose name is given in lower case, or null. */
    public static ZoneClock named(String name) {
        return BY_LOWER_CASE.containsKey(name) ? of(BY_LOWER_CASE.get(name)) : null;
    }

    /** For settings and small files. It refuses abbreviations, since CST alone is three zones. */
    public static String requireZone(String typed) {
        try {
            return ZoneId.of(typed).getId();
        } catch (DateTimeException unknown) {
            throw new IllegalArgumentException("give an IANA time zone, such as UTC or America/New_York", unknown);
        }
    }

    @Override
    public long localSeconds(long epochSeconds) {
        int offset = isInTable(epochSeconds) ? stretchOf(epochSeconds).offsetSeconds : offsetByRules(epochSeconds);
        return epochSeconds + offset;
    }

    /** {@link Times#NONE} for a local time in the hour that a clock change repeats or skips. */
    public long onlyInstant(long localSeconds) {
        return instant(localSeconds, false);
    }

    /** In a repeated or skipped hour, takes the offset from before the change. */
    public long instant(long localSeconds) {
        return instant(localSeconds, true);
    }

    /** In a repeated or skipped hour, it gives an instant only if {@code evenAtChange} is set. */
    public long instant(long localSeconds, boolean evenAtChange) {
        // No offset is as long as a day, so the instant lies within a day of the local time.
        long dayBefore = localSeconds - Times.SECONDS_PER_DAY;
        return isInTable(dayBefore)
                ? stretchOf(dayBefore).instant(localSeconds, evenAtChange)
                : instantByRules(localSeconds, evenAtChange);
    }

    private static boolean isInTable(long epochSeconds) {
        return epochSeconds >= TABLE_START && epochSeconds < TABLE_END;
    }

    private Stretch stretchOf(long epochSeconds) {
        return byBlock[(int) ((epochSeconds - TABLE_START) >> BLOCK_BITS)].holding(epochSeconds);
    }

    private Stretch stretchesFrom(long startSeconds) {
        ZoneOffsetTransition change = rules.nextTransition(Instant.ofEpochSecond(startSeconds));
        int offset = offsetByRules(startSeconds);
        if (change == null) {
            return new Stretch(offset, Long.MAX_VALUE, offset, null);
        }
        long endSeconds = change.toEpochSecond();
        Stretch next = endSeconds < TABLE_END ? stretchesFrom(endSeconds) : null;
        return new Stretch(offset, endSeconds, offsetByRules(endSeconds), next);
    }

    private int offsetByRules(long epochSeconds) {
        return rules.getOffset(Instant.ofEpochSecond(epochSeconds)).getTotalSeconds();
    }

    private long instantByRules(long localSeconds, boolean evenAtChange) {
        LocalDateTime local = LocalDateTime.ofEpochSecond(localSeconds, 0, ZoneOffset.UTC);
        boolean hasInstant = evenAtChange || rules.getTransition(local) == null;
        return hasInstant ? localSeconds - rules.getOffset(local).getTotalSeconds() : Times.NONE;
    }
}
