package pickupbuffer.input.decode;

import java.util.Arrays;
import java.util.regex.Pattern;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.text.Span;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.batch.TimeCells;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.input.time.ParsedTime;
import pickupbuffer.input.time.TimeParser;
import pickupbuffer.rules.Times;

/** Decodes one column of times to instants, by the zone of each row's destination unless the column has its own. */
public final class TimeDecoder {
    private static final Pattern SERIAL_NUMBER = Pattern.compile("\\d{5}([.,]\\d+)?");

    private final Column column;
    private final TimeParser parser;
    /** Null for the destination's. */
    private final ZoneClock ownClock;
    /** A scheduled landing or an update time takes the earlier offset at a clock change. Other times must be sure. */
    private final boolean takesEarlierOffset;

    private final DateOrderClues clues;
    private final Span view = new Span();
    private final ParsedTime parsed = new ParsedTime();

    // The cells as they are written.
    private final TimeKind[] kinds = new TimeKind[RowBatch.MAX_ROWS];
    private final long[] seconds = new long[RowBatch.MAX_ROWS];
    private final int[] micros = new int[RowBatch.MAX_ROWS];
    /** At a clock change, the earlier of the two that the cell could mean. */
    private final long[] instants = new long[RowBatch.MAX_ROWS];

    private final boolean[] atClockChange = new boolean[RowBatch.MAX_ROWS];
    private Cells cells;

    /** What slashed dates say about the order of day and month is noted in the clues. */
    TimeDecoder(Column column, TableDescription description, DateOrder dateOrder, DateOrderClues clues) {
        this.column = column;
        this.clues = clues;
        parser = new TimeParser(dateOrder, description.ignoreOffsets);
        ownClock = description.zoneOf(column).map(ZoneClock::of).orElse(null);
        takesEarlierOffset = column == Column.SCHEDULED_LANDING || column == Column.UPDATED_AT;
    }

    public TimeKind kind(int row) {
        return kinds[row];
    }

    public boolean isEmpty(int row) {
        return kinds[row] == TimeKind.EMPTY;
    }

    /** Seconds since 1970, or {@link Times#NONE} if the cell names no instant, or the row no known destination. */
    public long instant(int row) {
        return atClockChange[row] && !takesEarlierOffset ? Times.NONE : instants[row];
    }

    /** The same to the microsecond. */
    public long instantMicros(int row) {
        long instant = instant(row);
        return instant == Times.NONE ? Times.NONE : instant * Times.MICROS_PER_SECOND + micros[row];
    }

    /** For finding a day, where an hour does not matter. */
    public long instantEvenAtClockChange(int row) {
        return instants[row];
    }

    /** Whether the cell is filled, and yet names no instant. */
    public boolean isUnreadable(int row) {
        return instant(row) == Times.NONE && !isEmpty(row);
    }

    /** Why the cell names no instant. */
    public RejectCause problem(int row) {
        switch (kinds[row]) {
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
    void decode(RowBatch batch, ZoneClock[] clocks) {
        cells = batch.cells(column);
        if (!batch.has(column)) {
            Arrays.fill(kinds, TimeKind.EMPTY);
            Arrays.fill(instants, Times.NONE);
            return;
        }
        if (cells instanceof TimeCells) {
            copyStoredTimes((TimeCells) cells, batch.size());
        } else {
            parseText(batch);
        }
        for (int row = 0; row < batch.size(); row++) {
            findInstant(row, clocks[row]);
        }
    }

    /** For a time whose date is only the scheduled landing's: takes the day that puts it nearest to the instant. */
    void moveToNearestDay(int row, long near, ZoneClock destination) {
        if (near != Times.NONE && instants[row] != Times.NONE) {
            long days = Math.round((near - instants[row]) / (double) Times.SECONDS_PER_DAY);
            seconds[row] += days * Times.SECONDS_PER_DAY;
            findInstant(row, destination);
        }
    }

    private void copyStoredTimes(TimeCells stored, int rows) {
        for (int row = 0; row < rows; row++) {
            kinds[row] = parser.meantKind(stored.kind(row));
            seconds[row] = stored.seconds(row);
            micros[row] = stored.micros(row);
        }
    }

    private void parseText(RowBatch batch) {
        for (int row = 0; row < batch.size(); row++) {
            cells.read(row, view);
            parser.read(view, parsed);
            kinds[row] = parsed.kind();
            seconds[row] = parsed.seconds();
            micros[row] = parsed.micros();
            if (clues.isNew(parsed)) {
                clues.add(parsed, Cell.of(view), batch.file + ", " + batch.place(row));
            }
        }
    }

    private void findInstant(int row, ZoneClock destination) {
        TimeKind kind = kinds[row];
        instants[row] = Times.NONE;
        atClockChange[row] = kind == TimeKind.UNSURE_INSTANT;
        if (destination == null) {
            return;
        }
        if (kind == TimeKind.CLOCK_READING || (kind == TimeKind.DATE && column == Column.UPDATED_AT)) {
            ZoneClock clock = ownClock != null ? ownClock : destination;
            long only = clock.onlyInstant(seconds[row]);
            atClockChange[row] = only == Times.NONE;
            instants[row] = only != Times.NONE ? only : clock.instant(seconds[row]);
        } else if (kind == TimeKind.INSTANT || kind == TimeKind.UNSURE_INSTANT) {
            instants[row] = seconds[row];
        }
    }
}
