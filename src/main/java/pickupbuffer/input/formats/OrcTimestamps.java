package pickupbuffer.input.formats;

import org.apache.commons.lang3.StringUtils;
import org.apache.orc.Reader;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.table.TimeKind;

/** What the writer of the current stripe meant by a value of ORC's plain timestamp type. */
final class OrcTimestamps {
    /** A stored timestamp counts from this clock reading in its writer's zone. */
    private static final long START_OF_2015 = 1_420_070_400;

    /** Over 30,000 years from 1970. So distant a time is not given to a zone's clock. */
    private static final long MAX_SECONDS = 1L << 40;

    private final boolean bySpark;
    private ZoneClock writerClock;
    private long writerShift;

    OrcTimestamps(Reader file) {
        bySpark = file.hasMetadataValue("org.apache.spark.version");
    }

    /** Files are joined stripe by stripe, so each stripe names its own writer's zone. */
    void startStripe(String writerZone) {
        writerClock = ZoneClock.of(StringUtils.defaultIfEmpty(writerZone, "UTC"));
        writerShift = writerClock.instant(START_OF_2015) - START_OF_2015;
    }

    /** ORC means a clock reading in the writer's zone, but Spark means the instant. */
    void set(ColumnWriter column, int row, long storedSeconds, int micros) {
        long instant = storedSeconds + writerShift;
        if (bySpark || Math.abs(instant) > MAX_SECONDS) {
            column.setTime(row, TimeKind.INSTANT, instant, micros);
        } else {
            column.setTime(row, TimeKind.CLOCK_READING, writerClock.localSeconds(instant), micros);
        }
    }
}
