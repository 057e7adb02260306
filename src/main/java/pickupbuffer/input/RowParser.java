package pickupbuffer.input;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Objects;
import java.util.regex.Pattern;
import pickupbuffer.avro.Reject;
import pickupbuffer.input.files.RowReader;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Cell.Kind;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.input.time.TimeParser;
import pickupbuffer.problem.Quoting;
import pickupbuffer.reference.Airports;
import pickupbuffer.reference.Airports.Airport;
import pickupbuffer.reference.Aliases;
import pickupbuffer.reference.ZoneClock;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/**
 * What orders and landings have in common: a flight, a destination, an origin and times. The first cell that cannot
 * be read is remembered as the row's reject.
 */
@SuppressWarnings("EnumOrdinal") // An array by ordinal is the quickest map, and this is on the path of every row.
public abstract class RowParser {
    private static final Pattern SERIAL_NUMBER = Pattern.compile("\\d{5}([.,]\\d+)?");

    private final TableOptions options;
    private final Airports airports;
    private final Aliases aliases;
    private final LongHashSet excluded = new LongHashSet();
    private final Column[] timeColumns;
    private final ZoneClock[] columnClocks = new ZoneClock[Column.values().length];
    private final ScanNotes notes;
    private final TimeParser times;
    /** A column that rejects no row must not put the order of day and month in doubt either. */
    private final TimeParser arrivalTimes;

    private RowReader source;
    private Row row;
    private Airport destination;
    private long key;
    private RejectCause cause;
    private Column badColumn;

    RowParser(TableOptions options, DateOrder dateOrder, Vocabulary vocabulary) {
        this.options = options;
        notes = new ScanNotes(options.table);
        airports = vocabulary.airports;
        aliases = vocabulary.aliases;
        vocabulary.rules.excluded.forEach(excluded::add);
        timeColumns = options.table.columns().stream().filter(Column::isTime).toArray(Column[]::new);
        for (Column column : timeColumns) {
            columnClocks[column.ordinal()] =
                    options.zoneOf(column).map(ZoneClock::new).orElse(null);
        }
        times = new TimeParser(
                dateOrder, options.ignoreOffsets, notes.clues(), () -> source.file() + ", " + source.place());
        arrivalTimes = new TimeParser(dateOrder, options.ignoreOffsets, new DateOrderClues(), () -> "");
    }

    /** The window applies to orders only. */
    public static RowParser create(TableOptions options, DateOrder dateOrder, Vocabulary vocabulary, Window window) {
        return options.table == Table.ORDERS
                ? new OrderParser(options, dateOrder, vocabulary, window)
                : new LandingParser(options, dateOrder, vocabulary);
    }

    /**
     * Reads the reader's current row.
     *
     * @return its outcome, or {@link Outcome#USED} if nothing in the row itself rules it out
     */
    public final Outcome parse(RowReader reader) {
        if (reader != source) {
            source = reader;
            row = reader.row();
            notes.noteColumns(reader);
        }
        cause = null;
        Outcome outcome = parseRow();
        if (outcome == Outcome.NO_FLIGHT) {
            notes.noteNoFlight(row.cell(Column.FLIGHT_NUMBER));
        } else if (outcome == Outcome.REJECTED) {
            notes.noteRejects(Objects.toString(badColumn, null), cause.toString(), 1, this::reject);
        }
        return outcome;
    }

    private Outcome parseRow() {
        if (row.damage() != null) {
            reject(null, RejectCause.WRONG_WIDTH);
            return Outcome.REJECTED;
        }
        // Even a row that is dropped may hold the only date that settles the order of day and month.
        for (Column column : timeColumns) {
            (column == Column.DRIVER_ARRIVED ? arrivalTimes : times).read(row.cell(column));
        }
        long sold = FlightNumber.parse(row.cell(Column.FLIGHT_NUMBER));
        long operating = aliases.operating(sold);
        if (sold == FlightNumber.NONE
                || (!excluded.isEmpty() && (excluded.contains(sold) || excluded.contains(operating)))) {
            return Outcome.NO_FLIGHT;
        }
        destination = airports.find(AirportCode.parse(row.cell(Column.DESTINATION)));
        if (destination == null || destination.clock() == null) {
            reject(
                    Column.DESTINATION,
                    row.cell(Column.DESTINATION).isEmpty() ? RejectCause.EMPTY : RejectCause.UNKNOWN_DESTINATION);
            return Outcome.REJECTED;
        }
        key = ArrivalKey.of(operating, destination.code);
        return parseRest(row);
    }

    /** The {@link ArrivalKey} of a row that got past its flight number and destination. */
    public final long key() {
        return key;
    }

    /** Describes the row that was just rejected. */
    public final Reject reject() {
        String value = badColumn == null ? row.damage() : Quoting.shortened(row.cell(badColumn));
        return new Reject(
                options.table.toString(),
                source.file(),
                source.place(),
                Objects.toString(badColumn, null),
                value,
                cause.toString());
    }

    public final ScanNotes notes() {
        return notes;
    }

    abstract Outcome parseRest(Row current);

    final void reject(Column column, RejectCause why) {
        if (cause == null) {
            cause = why;
            badColumn = column;
        }
    }

    final boolean isRejected() {
        return cause != null;
    }

    final int origin(boolean mayBeEmpty) {
        Cell cell = row.cell(Column.ORIGIN);
        int code = AirportCode.parse(cell);
        if (code == AirportCode.NONE && !(mayBeEmpty && cell.isEmpty())) {
            reject(Column.ORIGIN, cell.isEmpty() ? RejectCause.EMPTY : RejectCause.BAD_ORIGIN);
        }
        // Three characters are published as they are, known or not.
        return cell.length() == 4 ? airports.published(code) : code;
    }

    final long scheduledLanding() {
        if (row.cell(Column.SCHEDULED_LANDING).isEmpty()) {
            reject(Column.SCHEDULED_LANDING, RejectCause.EMPTY);
        }
        return time(Column.SCHEDULED_LANDING, true);
    }

    /** A landing or a pickup, which must name one instant or be empty. */
    final long event(Column column) {
        return time(column, false);
    }

    final long updatedAt() {
        Cell cell = row.cell(Column.UPDATED_AT);
        return cell.kind() == Kind.DATE
                ? clockOf(Column.UPDATED_AT).instant(cell.seconds())
                : time(Column.UPDATED_AT, true);
    }

    /** The instant, or {@link Times#NONE} if the cell names none. It never rejects the row. */
    public final long instant(Column column, boolean evenAtClockChange) {
        Cell cell = row.cell(column);
        if (cell.kind() == Kind.CLOCK_READING) {
            return evenAtClockChange
                    ? clockOf(column).instant(cell.seconds())
                    : clockOf(column).onlyInstant(cell.seconds());
        }
        return cell.kind() == Kind.INSTANT ? cell.seconds() : Times.NONE;
    }

    /** The date at the destination. */
    final long dayOf(long instant) {
        return instant == Times.NONE
                ? Times.NONE
                : Times.day(destination.clock().reading(instant));
    }

    private long time(Column column, boolean evenAtClockChange) {
        long instant = instant(column, evenAtClockChange);
        if (instant == Times.NONE && !row.cell(column).isEmpty()) {
            reject(column, whyNoInstant(row.cell(column)));
        }
        return instant;
    }

    private static RejectCause whyNoInstant(Cell cell) {
        if (cell.kind() == Kind.TEXT) {
            return SERIAL_NUMBER.matcher(cell).matches() ? RejectCause.SERIAL_NUMBER : RejectCause.UNREADABLE_TIME;
        }
        return cell.kind() == Kind.DATE ? RejectCause.DATE_ONLY : RejectCause.CLOCK_CHANGE;
    }

    private ZoneClock clockOf(Column column) {
        ZoneClock own = columnClocks[column.ordinal()];
        return own != null ? own : destination.clock();
    }
}
