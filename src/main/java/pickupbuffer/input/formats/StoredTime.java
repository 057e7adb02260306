package pickupbuffer.input.formats;

import java.time.LocalTime;
import org.apache.commons.lang3.Strings;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Times;

/** What a file's writer meant by the numbers in one timestamp column. */
final class StoredTime {
    /** Hive shifts a clock reading from its server's zone to UTC, and names that zone under this key. */
    static final String HIVE_ZONE_KEY = "writer.time.zone";

    static final long MILLIS = 1_000;
    static final long MICROS = 1_000_000;
    static final long NANOS = 1_000_000_000;

    private final TimeKind kind;
    private final long perSecond;
    private final ZoneClock shiftedFrom;

    private StoredTime(TimeKind kind, long perSecond, ZoneClock shiftedFrom) {
        this.kind = kind;
        this.perSecond = perSecond;
        this.shiftedFrom = shiftedFrom;
    }

    static StoredTime clockReading(long perSecond) {
        return new StoredTime(TimeKind.CLOCK_READING, perSecond, null);
    }

    /** An instant, unless the file names Hive's zone. */
    static StoredTime instant(long perSecond, String hiveZone) {
        if (hiveZone == null) {
            return new StoredTime(TimeKind.INSTANT, perSecond, null);
        }
        return new StoredTime(TimeKind.CLOCK_READING, perSecond, ZoneClock.of(hiveZone));
    }

    /** A time with no date is of use only after one, so it is put as text. */
    static String timeOfDay(long stored, long perSecond) {
        long seconds = stored / perSecond;
        boolean valid = seconds >= 0 && seconds < Times.SECONDS_PER_DAY;
        return valid ? LocalTime.ofSecondOfDay(seconds).toString() : "?";
    }

    /** The unit that a type's name has in it, in any case. */
    static long perSecond(String type) {
        if (Strings.CI.contains(type, "nano")) {
            return NANOS;
        }
        return Strings.CI.contains(type, "micro") ? MICROS : MILLIS;
    }

    void set(ColumnWriter column, int row, long stored) {
        // Dividing by a constant is several times quicker than dividing by a field.
        if (perSecond == MICROS) {
            set(column, row, Math.floorDiv(stored, MICROS), Math.floorMod(stored, MICROS) * (NANOS / MICROS));
        } else if (perSecond == MILLIS) {
            set(column, row, Math.floorDiv(stored, MILLIS), Math.floorMod(stored, MILLIS) * (NANOS / MILLIS));
        } else {
            set(column, row, Math.floorDiv(stored, NANOS), Math.floorMod(stored, NANOS));
        }
    }

    private void set(ColumnWriter column, int row, long seconds, long nanos) {
        column.setTime(
                row, kind, shiftedFrom == null ? seconds : shiftedFrom.localSeconds(seconds), (int) (nanos / 1000));
    }
}
