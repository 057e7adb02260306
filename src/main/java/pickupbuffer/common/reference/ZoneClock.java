package pickupbuffer.common.reference;

import static java.util.stream.Collectors.toMap;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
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
 * that orders have, it keeps a table of the stretches between clock changes, so a conversion takes a few array reads.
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

    /** For each stretch, the first instant after it, and its offset. */
    private final long[] endSeconds;

    private final int[] offsetSeconds;

    /** For each block, the stretch that it starts in. */
    private final int[] firstStretch = new int[BLOCKS];

    private ZoneClock(String zone) {
        rules = ZoneId.of(zone, ZoneId.SHORT_IDS).getRules();
        LongArrayList ends = new LongArrayList();
        IntArrayList offsets = new IntArrayList();
        long start = TABLE_START;
        while (start < TABLE_END) {
            offsets.add(offsetByRules(start));
            ZoneOffsetTransition next = rules.nextTransition(Instant.ofEpochSecond(start));
            start = next == null ? Long.MAX_VALUE : next.toEpochSecond();
            ends.add(start);
        }
        endSeconds = ends.toArray();
        offsetSeconds = offsets.toArray();
        for (int block = 1; block < BLOCKS; block++) {
            firstStretch[block] = advance(firstStretch[block - 1], TABLE_START + ((long) block << BLOCK_BITS));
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
        int offset = isInTable(epochSeconds) ? offsetSeconds[stretchOf(epochSeconds)] : offsetByRules(epochSeconds);
        return epochSeconds + offset;
    }

    /** {@link Times#NONE} for a local time in the hour that a clock change repeats or skips. */
    public long onlyInstant(long localSeconds) {
        // No offset is as long as a day, so the instant lies within a day of the local time.
        long dayBefore = localSeconds - Times.SECONDS_PER_DAY;
        if (isInTable(dayBefore)) {
            int stretch = stretchOf(dayBefore);
            if (localSeconds + Times.SECONDS_PER_DAY < endSeconds[stretch]) {
                return localSeconds - offsetSeconds[stretch];
            }
        }
        return rules.getTransition(local(localSeconds)) == null ? instantByRules(localSeconds) : Times.NONE;
    }

    /** In a repeated or skipped hour, takes the offset from before the change. */
    public long instant(long localSeconds) {
        long only = onlyInstant(localSeconds);
        return only != Times.NONE ? only : instantByRules(localSeconds);
    }

    private static boolean isInTable(long epochSeconds) {
        return epochSeconds >= TABLE_START && epochSeconds < TABLE_END;
    }

    private int stretchOf(long epochSeconds) {
        return advance(firstStretch[(int) ((epochSeconds - TABLE_START) >> BLOCK_BITS)], epochSeconds);
    }

    /** From a stretch at or before the instant, to the one that holds it. */
    private int advance(int from, long epochSeconds) {
        int stretch = from;
        while (epochSeconds >= endSeconds[stretch]) {
            stretch++;
        }
        return stretch;
    }

    private int offsetByRules(long epochSeconds) {
        return rules.getOffset(Instant.ofEpochSecond(epochSeconds)).getTotalSeconds();
    }

    private long instantByRules(long localSeconds) {
        return localSeconds - rules.getOffset(local(localSeconds)).getTotalSeconds();
    }

    private static LocalDateTime local(long localSeconds) {
        return LocalDateTime.ofEpochSecond(localSeconds, 0, ZoneOffset.UTC);
    }
}
