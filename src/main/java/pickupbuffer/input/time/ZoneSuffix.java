package pickupbuffer.input.time;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.text.Span;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Times;

/** Reads what follows a time of day, which decides the kind of time: nothing, an offset, or the name of a zone. */
final class ZoneSuffix {
    /** No zone is this far from UTC. */
    private static final int OFFSET_LIMIT_SECONDS = 19 * 3600;

    private final boolean ignoreOffsets;
    private final Map<String, ZoneClock> clocks = new HashMap<>();

    ZoneSuffix(boolean ignoreOffsets) {
        this.ignoreOffsets = ignoreOffsets;
    }

    /** Sets the time from the clock reading before the suffix. A bad offset or zone leaves it unreadable. */
    void apply(Span text, TimeForm form, DigitPairs digits, long reading, ParsedTime time) {
        if (form.zoneStart >= 0) {
            applyZoneName(text, form, reading, time);
        } else if (form.offsetSign != 0) {
            applyOffset(text, form, digits, reading, time);
        } else {
            time.set(TimeForm.has(form.hour) ? TimeKind.CLOCK_READING : TimeKind.DATE, reading, form.micros(text));
        }
    }

    private void applyOffset(Span text, TimeForm form, DigitPairs digits, long reading, ParsedTime time) {
        int offset = Days.timeOfDay(digits.endingAt(form.zoneHour), digits.endingAt(form.zoneMinute), 0);
        if (offset < 0 || offset >= OFFSET_LIMIT_SECONDS) {
            return;
        }
        if (ignoreOffsets) {
            time.set(TimeKind.CLOCK_READING, reading, form.micros(text));
        } else {
            time.set(TimeKind.INSTANT, reading - (long) form.offsetSign * offset, form.micros(text));
        }
    }

    private void applyZoneName(Span text, TimeForm form, long reading, ParsedTime time) {
        String name = StringUtils.strip(Cell.of(text).text.substring(form.zoneStart), "[]");
        ZoneClock clock = clocks.computeIfAbsent(name.toLowerCase(Locale.ROOT), ZoneClock::named);
        if (clock == null) {
            return;
        }
        if (ignoreOffsets) {
            time.set(TimeKind.CLOCK_READING, reading, form.micros(text));
        } else {
            boolean atClockChange = clock.onlyInstant(reading) == Times.NONE;
            TimeKind kind = atClockChange ? TimeKind.UNSURE_INSTANT : TimeKind.INSTANT;
            time.set(kind, clock.instant(reading), form.micros(text));
        }
    }
}
