package pickupbuffer.input.time;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Cell.Kind;
import pickupbuffer.input.time.TimeForm.Part;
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

    /** Gives the cell its time, from the clock reading before the suffix. A bad offset or zone leaves it as text. */
    void apply(Cell cell, TimeForm form, long reading, int micros) {
        if (form.zoneStart >= 0) {
            applyZoneName(cell, form, reading, micros);
        } else if (form.offsetSign != 0) {
            applyOffset(cell, form, reading, micros);
        } else {
            cell.readAs(form.has(Part.HOUR) ? Kind.CLOCK_READING : Kind.DATE, reading, micros);
        }
    }

    private void applyOffset(Cell cell, TimeForm form, long reading, int micros) {
        int hours = (int) form.number(Part.ZONEHOUR, cell);
        int minutes = (int) form.number(Part.ZONEMINUTE, cell);
        int offset = Days.timeOfDay(hours, minutes, 0);
        if (offset < 0 || offset >= OFFSET_LIMIT_SECONDS) {
            return;
        }
        if (ignoreOffsets) {
            cell.readAs(Kind.CLOCK_READING, reading, micros);
        } else {
            cell.readAs(Kind.INSTANT, reading - (long) form.offsetSign * offset, micros);
        }
    }

    private void applyZoneName(Cell cell, TimeForm form, long reading, int micros) {
        String name = StringUtils.strip(cell.toString().substring(form.zoneStart), "[]");
        ZoneClock clock = clocks.computeIfAbsent(name.toLowerCase(Locale.ROOT), ZoneClock::named);
        if (clock == null) {
            return;
        }
        if (ignoreOffsets) {
            cell.readAs(Kind.CLOCK_READING, reading, micros);
        } else {
            boolean atClockChange = clock.onlyInstant(reading) == Times.NONE;
            cell.readAs(atClockChange ? Kind.UNSURE_INSTANT : Kind.INSTANT, clock.instant(reading), micros);
        }
    }
}
