package pickupbuffer.input.decode;

import java.util.regex.Pattern;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.input.time.ParsedTimes;
import pickupbuffer.input.time.TimeParser;
import pickupbuffer.rules.Times;

/**
 * Decodes one column of times to instants. A time that names no offset or zone is read in its column's zone, or else in
 * that of its row's destination.
 */
public final class TimeDecoder {
    private static final Pattern SERIAL_NUMBER = Pattern.compile("\\d{5}([.,]\\d+)?");

    /** The clock that is furthest behind, on which a reading means the latest instant that it could. */
    private static final ZoneClock LAST_CLOCK = ZoneClock.of("-12:00");

    final Column column;
    private final TimeParser parser;
    /** Null for the destination's. */
    private final ZoneClock ownClock;
    /** A scheduled landing or an update time takes the earlier offset at a clock change. Other times must be sure. */
    private final boolean takesEarlierOffset;

    private final DateOrderClues clues;
    /** The cells as they are written. */
    private final ParsedTimes parsed = new ParsedTimes(RowBatch.MAX_ROWS);

    private final long[] instants = new long[RowBatch.MAX_ROWS];
    private Cells cells;
    private ZoneClock[] destinations;

    /** What slashed dates say about the order of day and month is noted in the clues. */
    TimeDecoder(Column column, TableDescription description, DateOrder dateOrder, DateOrderClues clues) {
        this.column = column;
        this.clues = clues;
        parser = new TimeParser(dateOrder, description.ignoreOffsets, RowBatch.MAX_ROWS);
        ownClock = description.zoneOf(column).map(ZoneClock::of).orElse(null);
        takesEarlierOffset = column == Column.SCHEDULED_LANDING || column == Column.UPDATED_AT;
    }

    public TimeKind kind(int row) {
        return parsed.kind(row);
    }

    public boolean isEmpty(int row) {
        return parsed.kind(row) == TimeKind.EMPTY;
    }

    /** Seconds since 1970, or {@link Times#NONE} if the cell names no instant, or the row no known destination. */
    public long instant(int row) {
        return instants[row];
    }

    /** The same to the microsecond. */
    public long instantMicros(int row) {
        return withMicros(row, instants[row]);
    }

    /** The same, but a row with no known destination is taken to be where it is latest. */
    public long latestInstantMicros(int row) {
        return destinations[row] != null
                ? instantMicros(row)
                : withMicros(row, instantAt(LAST_CLOCK, row, parsed.seconds(row), true));
    }

    /** For finding a day, where an hour does not matter. */
    long instantEvenAtClockChange(int row) {
        return instants[row] != Times.NONE
                ? instants[row]
                : instantAt(destinations[row], row, parsed.seconds(row), true);
    }

    /** Whether the cell is filled, and yet names no instant. */
    public boolean isUnreadable(int row) {
        return instants[row] == Times.NONE && !isEmpty(row);
    }

    /** Why the cell names no instant. */
    public RejectCause problem(int row) {
        switch (kind(row)) {
            case EMPTY:
                return RejectCause.EMPTY;
            case UNREADABLE:
                return SERIAL_NUMBER.matcher(cells.at(row).text).matches()
                        ? RejectCause.SERIAL_NUMBER
                        : RejectCause.UNREADABLE_TIME;
            case DATE:
                return RejectCause.DATE_ONLY;
            default:
                return RejectCause.CLOCK_CHANGE;
        }
    }

    /** The clocks are those of the rows' destinations, or null where that is not known. */
    void decode(RowBatch batch, Cells next, ZoneClock[] clocks) {
        if (!batch.has(column) && cells == next) {
            // All missing columns share one object, so the last batch lacked this one too. Its results are still empty.
            return;
        }
        cells = next;
        destinations = clocks;
        int rows = batch.has(column) ? batch.size() : RowBatch.MAX_ROWS;
        parser.read(cells, rows, parsed);
        clues.addAll(
                parsed,
                row -> Quoting.quoted(Masking.of(cells.at(row).text)) + " (" + batch.file + ", " + batch.place(row)
                        + ")");
        findInstants(rows);
    }

    /** For a time whose date is only the scheduled landing's: takes the day that puts it nearest to the instant. */
    void moveToNearestDay(int row, long near) {
        long instant = instantEvenAtClockChange(row);
        if (near != Times.NONE && instant != Times.NONE) {
            long days = Math.round((near - instant) / (double) Times.SECONDS_PER_DAY);
            long moved = parsed.seconds(row) + days * Times.SECONDS_PER_DAY;
            instants[row] = instantAt(destinations[row], row, moved, takesEarlierOffset);
        }
    }

    private void findInstants(int rows) {
        for (int row = 0; row < rows; row++) {
            instants[row] = instantAt(destinations[row], row, parsed.seconds(row), takesEarlierOffset);
        }
    }

    private long withMicros(int row, long instant) {
        return instant == Times.NONE ? Times.NONE : instant * Times.MICROS_PER_SECOND + parsed.micros(row);
    }

    /** The cell gives the kind of time. The seconds and the destination need not be the row's own. */
    private long instantAt(ZoneClock destination, int row, long seconds, boolean evenAtClockChange) {
        if (destination == null) {
            return Times.NONE;
        }
        if (isClockReading(row)) {
            ZoneClock clock = ownClock != null ? ownClock : destination;
            return clock.instant(seconds, evenAtClockChange);
        }
        return isInstant(row, evenAtClockChange) ? seconds : Times.NONE;
    }

    private boolean isClockReading(int row) {
        TimeKind kind = parsed.kind(row);
        return kind == TimeKind.CLOCK_READING || (kind == TimeKind.DATE && column == Column.UPDATED_AT);
    }

    private boolean isInstant(int row, boolean evenAtClockChange) {
        TimeKind kind = parsed.kind(row);
        return kind == TimeKind.INSTANT || (kind == TimeKind.UNSURE_INSTANT && evenAtClockChange);
    }
}
