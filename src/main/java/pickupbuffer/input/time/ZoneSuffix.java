package pickupbuffer.input.time;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Times;

/** Reads what follows a time of day, which decides the kind of time: nothing, an offset, or the name of a zone. */
final class ZoneSuffix {
    /** No zone is this far from UTC. */
    private static final int OFFSET_LIMIT_SECONDS = 19 * 3600;

    private final ShapeGroup group;
    private final boolean ignoreOffsets;
    private final Map<String, ZoneClock> clocks = new HashMap<>();
    private final int[] hours;
    private final int[] minutes;

    ZoneSuffix(ShapeGroup group, boolean ignoreOffsets) {
        this.group = group;
        this.ignoreOffsets = ignoreOffsets;
        hours = new int[group.rows.length];
        minutes = new int[group.rows.length];
    }

    /** Stores each time and its kind, from its clock reading and its suffix, if any. A bad suffix is unreadable. */
    void storeTimes(TimeForm form, TextCells text, long[] readings, ParsedTimes times) {
        if (form.zoneStart.isPresent()) {
            storeTimesInNamedZones(form.zoneStart.getAsInt(), text, readings, times);
            return;
        }
        if (TimeForm.has(form.zoneHour)) {
            subtractOffsets(form, readings);
        }
        TimeKind kind = kindOf(form);
        for (int i = 0; i < group.size; i++) {
            times.set(group.rows[i], kind, readings[i]);
        }
    }

    private TimeKind kindOf(TimeForm form) {
        if (form.offsetSign != 0 || TimeForm.has(form.epoch)) {
            return ignoreOffsets ? TimeKind.CLOCK_READING : TimeKind.INSTANT;
        }
        return TimeForm.has(form.hour) ? TimeKind.CLOCK_READING : TimeKind.DATE;
    }

    private void subtractOffsets(TimeForm form, long[] readings) {
        group.readPairs(form.zoneHour, hours);
        group.readPairs(form.zoneMinute, minutes);
        long sign = ignoreOffsets ? 0 : form.offsetSign;
        for (int i = 0; i < group.size; i++) {
            int offset = Days.timeOfDay(hours[i], minutes[i], 0);
            boolean valid = offset >= 0 && offset < OFFSET_LIMIT_SECONDS && readings[i] != Times.NONE;
            readings[i] = valid ? readings[i] - sign * offset : Times.NONE;
        }
    }

    private void storeTimesInNamedZones(int zoneStart, TextCells text, long[] readings, ParsedTimes times) {
        String firstName = text.at(group.rows[0]).text.substring(zoneStart);
        ZoneClock firstClock = clockNamed(firstName);
        // The cells of a group differ only in their digits. Few names have any, as Etc/GMT+5 does.
        boolean namesMayDiffer = firstName.chars().anyMatch(Character::isDigit);
        for (int i = 0; i < group.size; i++) {
            int row = group.rows[i];
            ZoneClock clock = namesMayDiffer ? clockNamed(text.at(row).text.substring(zoneStart)) : firstClock;
            storeTime(clock, readings[i], row, times);
        }
    }

    /** Null if there is no such zone. */
    private ZoneClock clockNamed(String name) {
        return clocks.computeIfAbsent(StringUtils.strip(name, "[]").toLowerCase(Locale.ROOT), ZoneClock::named);
    }

    private void storeTime(ZoneClock clock, long reading, int row, ParsedTimes times) {
        if (clock == null || reading == Times.NONE) {
            times.set(row, TimeKind.UNREADABLE, Times.NONE);
        } else if (ignoreOffsets) {
            times.set(row, TimeKind.CLOCK_READING, reading);
        } else {
            boolean atClockChange = clock.onlyInstant(reading) == Times.NONE;
            times.set(row, atClockChange ? TimeKind.UNSURE_INSTANT : TimeKind.INSTANT, clock.instant(reading));
        }
    }
}
