package pickupbuffer.common.reference;

import java.util.List;
import java.util.Optional;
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

    private final ZoneRules rules;
    private final Stretch[] stretches = new Stretch[REMEMBERED];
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

    /** The clock of an IANA zone, named in any case. */
    public static Optional<ZoneClock> named(String name) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(name::equalsIgnoreCase)
                .findAny()
                .map(ZoneClock::new);
    }

    public long reading(long instant) {
        for (Stretch stretch : stretches) {
            if (stretch != null && instant >= stretch.start && instant < stretch.end) {
                return instant + stretch.offset;
            }
        }
        return instant + learn(instant).offset;
    }

    /** The {@link #reading}, for the rules, which know no zones. */
    @Override
    public long applyAsLong(long instant) {
        return reading(instant);
    }

    /** {@link Times#NONE} for a reading in the hour that a clock change repeats or skips. */
    public long onlyInstant(long reading) {
        for (Stretch stretch : stretches) {
            if (stretch != null && reading >= stretch.firstClearReading && reading < stretch.endOfClearReadings) {
                return reading - stretch.offset;
            }
        }
        List<ZoneOffset> offsets = rules.getValidOffsets(local(reading));
        return offsets.size() == 1 ? reading - learn(reading - offsets.get(0).getTotalSeconds()).offset : Times.NONE;
    }

    /** In a repeated or skipped hour, takes the offset from before the change. */
    public long instant(long reading) {
        long only = onlyInstant(reading);
        return only != Times.NONE
                ? only
                : reading
                        - rules.getTransition(local(reading)).getOffsetBefore().getTotalSeconds();
    }

    private Stretch learn(long instant) {
        Stretch stretch = new Stretch(rules, Instant.ofEpochSecond(instant));
        stretches[learned] = stretch;
        learned = (learned + 1) % REMEMBERED;
        return stretch;
    }

    private static LocalDateTime local(long reading) {
        return LocalDateTime.ofEpochSecond(reading, 0, ZoneOffset.UTC);
    }

    /** The time between two clock changes. */
    private static final class Stretch {
        final int offset;
        final long start;
        final long end;
        final long firstClearReading;
        final long endOfClearReadings;

        Stretch(ZoneRules rules, Instant within) {
            offset = rules.getOffset(within).getTotalSeconds();
            ZoneOffsetTransition before = rules.previousTransition(within.plusSeconds(1));
            ZoneOffsetTransition after = rules.nextTransition(within);
            start = before == null ? Long.MIN_VALUE : before.toEpochSecond();
            end = after == null ? Long.MAX_VALUE : after.toEpochSecond();
            firstClearReading = before == null
                    ? start
                    : start + Math.max(offset, before.getOffsetBefore().getTotalSeconds());
            endOfClearReadings = after == null
                    ? end
                    : end + Math.min(offset, after.getOffsetAfter().getTotalSeconds());
        }
    }
}
