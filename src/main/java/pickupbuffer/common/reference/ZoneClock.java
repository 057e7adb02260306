package pickupbuffer.common.reference;

import static java.util.stream.Collectors.toMap;

import java.util.Locale;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.threeten.bp.DateTimeException;
import org.threeten.bp.Instant;
import org.threeten.bp.LocalDateTime;
import org.threeten.bp.ZoneId;
import org.threeten.bp.ZoneOffset;
import org.threeten.bp.zone.ZoneOffsetTransition;
import org.threeten.bp.zone.ZoneRules;
import pickupbuffer.rules.Times;

/**
 * Converts between instants and one zone's clock readings. It remembers the stretches between clock changes that it has
 * met, so nearly every conversion is two comparisons and an addition. The rules are bundled ones, and never the JDK's.
 * Not thread-safe.
 */
public final class ZoneClock implements LongUnaryOperator {
    private static final int REMEMBERED = 8;
    private static final Map<String, String> BY_LOWER_CASE =
            ZoneId.getAvailableZoneIds().stream().collect(toMap(id -> id.toLowerCase(Locale.ROOT), id -> id));

    private final ZoneRules rules;

    /** Stretches between clock changes: the first instant of each, the first after it, and its offset. */
    private final long[] starts = new long[REMEMBERED];

    private final long[] ends = new long[REMEMBERED];
    private final int[] offsets = new int[REMEMBERED];
    private int learned;

    /** The name is an IANA zone, an offset, or one of the abbreviations that a JVM may call its own zone. */
    public ZoneClock(String zone) {
        rules = ZoneId.of(zone, ZoneId.SHORT_IDS).getRules();
    }

    /** For settings and small files. It refuses abbreviations, since CST alone is three zones. */
    public static String requireZone(String typed) {
        try {
            return ZoneId.of(typed).getId();
        } catch (DateTimeException unknown) {
            throw new IllegalArgumentException("give an IANA time zone, such as UTC or America/New_York", unknown);
        }
    }

    /** The clock of an IANA zone whose name is given in lower case, or null. */
    public static ZoneClock named(String name) {
        return BY_LOWER_CASE.containsKey(name) ? new ZoneClock(BY_LOWER_CASE.get(name)) : null;
    }

    public long reading(long instant) {
        return instant + offsets[stretchOf(instant)];
    }

    /** The {@link #reading}, for the rules, which know no zones. */
    @Override
    public long applyAsLong(long instant) {
        return reading(instant);
    }

    /** {@link Times#NONE} for a reading in the hour that a clock change repeats or skips. */
    public long onlyInstant(long reading) {
        int stretch = stretchOf(reading);
        if (reading - Times.SECONDS_PER_DAY >= starts[stretch] && reading + Times.SECONDS_PER_DAY < ends[stretch]) {
            return reading - offsets[stretch];
        }
        return rules.getTransition(local(reading)) == null ? reading - offsetBefore(reading) : Times.NONE;
    }

    /** In a repeated or skipped hour, takes the offset from before the change. */
    public long instant(long reading) {
        long only = onlyInstant(reading);
        return only != Times.NONE ? only : reading - offsetBefore(reading);
    }

    private int stretchOf(long instant) {
        for (int stretch = 0; stretch < REMEMBERED; stretch++) {
            if (instant >= starts[stretch] && instant < ends[stretch]) {
                return stretch;
            }
        }
        return learn(instant);
    }

    private int learn(long instant) {
        int stretch = Math.floorMod(learned++, REMEMBERED);
        ZoneOffsetTransition before = rules.previousTransition(Instant.ofEpochSecond(instant + 1));
        ZoneOffsetTransition after = rules.nextTransition(Instant.ofEpochSecond(instant));
        starts[stretch] = before == null ? Long.MIN_VALUE : before.toEpochSecond();
        ends[stretch] = after == null ? Long.MAX_VALUE : after.toEpochSecond();
        offsets[stretch] = rules.getOffset(Instant.ofEpochSecond(instant)).getTotalSeconds();
        return stretch;
    }

    private int offsetBefore(long reading) {
        return rules.getOffset(local(reading)).getTotalSeconds();
    }

    private static LocalDateTime local(long reading) {
        return LocalDateTime.ofEpochSecond(reading, 0, ZoneOffset.UTC);
    }
}
