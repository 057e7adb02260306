package pickupbuffer.input.time;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.input.table.Cell;
import pickupbuffer.rules.Times;

/** Reads what follows a time of day: nothing, an offset, or the name of a zone. */
final class ZoneSuffix {
    private static final int MAX_NAMES_REMEMBERED = 1000;
    /** As Go, JavaScript and Java add a zone's name after an offset, which already fixes the instant. */
    private static final Pattern AFTER_OFFSET = Pattern.compile("\\[.*|\\(.*\\)|[A-Za-z_]+/.*|[A-Z]{3,5}");

    private final boolean ignoreOffsets;
    private final Map<String, Optional<ZoneClock>> clocks = new HashMap<>();

    ZoneSuffix(boolean ignoreOffsets) {
        this.ignoreOffsets = ignoreOffsets;
    }

    /** Gives the cell its meaning, unless the rest of its text is none of those. */
    void finish(TextCursor in, Cell cell, long reading, int micros) {
        in.skipSpaces();
        if (in.atEnd()) {
            cell.readAs(Cell.Kind.CLOCK_READING, reading, micros);
        } else if ((in.atLetter() || in.peek() == '[') && in.restHas('/') && !namesUtc(in)) {
            clockNamed(StringUtils.strip(in.rest(), "[]")).ifPresent(clock -> {
                boolean sure = clock.onlyInstant(reading) != Times.NONE;
                set(cell, sure ? Cell.Kind.INSTANT : Cell.Kind.UNSURE_INSTANT, reading, clock.instant(reading), micros);
            });
        } else {
            long offset = takeOffset(in);
            in.skipSpaces();
            if (offset != Times.NONE
                    && (in.atEnd() || AFTER_OFFSET.matcher(in.rest()).matches())) {
                set(cell, Cell.Kind.INSTANT, reading, reading - offset, micros);
            }
        }
    }

    private static boolean namesUtc(TextCursor in) {
        return Strings.CI.startsWithAny(in.rest(), "Z[", "UTC", "GMT");
    }

    private void set(Cell cell, Cell.Kind kind, long reading, long instant, int micros) {
        cell.readAs(ignoreOffsets ? Cell.Kind.CLOCK_READING : kind, ignoreOffsets ? reading : instant, micros);
    }

    private Optional<ZoneClock> clockNamed(String name) {
        if (clocks.size() > MAX_NAMES_REMEMBERED) {
            clocks.clear();
        }
        return clocks.computeIfAbsent(name, ZoneClock::named);
    }

    /** In seconds, or {@link Times#NONE}. */
    private static long takeOffset(TextCursor in) {
        boolean utc = in.atLetter() && (in.take("z") || in.take("utc") || in.take("gmt"));
        boolean west = in.take('-');
        if (!west && !in.take('+')) {
            return utc ? 0 : Times.NONE;
        }
        int hours = in.takeNumberOf(1, 4);
        int minutes = 0;
        if (in.digits() > 2) {
            minutes = hours % 100;
            hours = hours < 0 ? hours : hours / 100;
        } else if (in.take(':')) {
            minutes = in.takeNumberOf(2, 2);
        }
        int seconds = hours > 18 ? -1 : Days.timeOfDay(hours, minutes, 0);
        return seconds < 0 ? Times.NONE : west ? -seconds : seconds;
    }
}
