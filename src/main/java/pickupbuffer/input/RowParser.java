package pickupbuffer.input;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Objects;
import java.util.regex.Pattern;
import pickupbuffer.avro.Reject;
import pickupbuffer.input.files.RowReader;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Cell.Kind;
import pickupbuffer.input.table.CellMemo;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.input.time.TimeParser;
import pickupbuffer.packing.RowId;
import pickupbuffer.problem.Masking;
import pickupbuffer.reference.Airlines;
import pickupbuffer.reference.Airports;
import pickupbuffer.reference.Airports.Airport;
import pickupbuffer.reference.Aliases;
import pickupbuffer.reference.ZoneClock;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Versions;
import pickupbuffer.rules.Window;
import pickupbuffer.spec.Vocabulary;

/**
 * What orders and landings have in common: a flight, a destination, an origin and times. The first cell that cannot
 * be read is remembered as the row's reject.
 */
@SuppressWarnings("EnumOrdinal") // An array by ordinal is the quickest map, and this is on the path of every row.
public abstract class RowParser {
    /** A spreadsheet takes a long id, or a flight such as 6E204, for a number, and rounds it. */
    static final Pattern RUINED = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");

    private static final Pattern SERIAL_NUMBER = Pattern.compile("\\d{5}([.,]\\d+)?");

    final Order version = new Order();
    final RowId id = new RowId();

    final TableDescription options;

    private final Window window;
    private final CellMemo<Airport> destinations;
    private final CellMemo<Integer> origins;
    private final Aliases aliases;
    private final LongHashSet excluded = new LongHashSet();
    private final Column[] timeColumns;
    private final ZoneClock[] columnClocks = new ZoneClock[Column.values().length];
    private final ScanNotes notes;
    private final TimeParser times;
    /** A column that rejects no row must not put the order of day and month in doubt either. */
    private final TimeParser sideTimes;

    private RowReader source;
    private Row row;
    private Airport destination;
    private boolean meetsVersions;
    private RejectCause cause;
    private Column badColumn;

    RowParser(TableDescription options, DateOrder dateOrder, Vocabulary vocabulary, Window window) {
        this.options = options;
        this.window = window;
        notes = new ScanNotes(options.table);
        Airports airports = vocabulary.airports;
        destinations = new CellMemo<>(place -> airports.find(codeIn(place)));
        origins = new CellMemo<>(place -> airports.published(codeIn(place)));
        aliases = vocabulary.aliases;
        vocabulary.rules.excluded.forEach(number -> excluded.add(Airlines.published(number)));
        timeColumns = options.table.columns().stream().filter(Column::isTime).toArray(Column[]::new);
        for (Column column : timeColumns) {
            columnClocks[column.ordinal()] =
                    options.zoneOf(column).map(ZoneClock::new).orElse(null);
        }
        times = new TimeParser(
                dateOrder, options.ignoreOffsets, notes.clues(), () -> source.file() + ", " + source.place());
        sideTimes = new TimeParser(dateOrder, options.ignoreOffsets, new DateOrderClues(), () -> "");
    }

    /** Slashed dates are read in the order that the user gave, or else in the one that is guessed. */
    public static RowParser create(TableDescription options, boolean dayFirst, Vocabulary vocabulary, Window window) {
        DateOrder dateOrder = options.dateOrder.orElse(dayFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
        return options.table == Table.ORDERS
                ? new OrderParser(options, dateOrder, vocabulary, window)
                : new LandingParser(options, dateOrder, vocabulary, window);
    }

    /**
     * Reads the reader's current row.
     *
     * @return its outcome, or {@link Outcome#USED} if nothing in the row itself rules it out
     */
    public final Outcome parse(RowReader reader) {
        if (reader.row() != row) {
            source = reader;
            row = reader.row();
            notes.noteColumns(reader);
        }
        cause = null;
        startVersion(Order.Role.CANDIDATE);
        Outcome outcome = parseRow();
        meetsVersions = outcome == Outcome.USED || (row.damage() == null && canReplace());
        if (outcome == Outcome.NO_FLIGHT) {
            notes.noteNoFlight(row.cell(Column.FLIGHT_NUMBER));
        } else if (outcome == Outcome.REJECTED) {
            notes.noteRejects(Objects.toString(badColumn, null), cause.toString(), 1, this::reject);
            if (reader.mayBeCutAt(badColumn == null ? null : row.cell(badColumn))) {
                notes.noteCut(reader.file());
            }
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
            (column == Column.DRIVER_ARRIVED ? sideTimes : times).read(row.cell(column));
        }
        long sold = Airlines.published(FlightNumber.parse(row.cell(Column.FLIGHT_NUMBER)));
        long operating = aliases.operating(sold);
        Cell place = row.cell(Column.DESTINATION);
        destination = destinations.of(place);
        version.key = ArrivalKey.of(operating, destination == null ? AirportCode.NONE : destination.code);

        if (isDeleted() || isSet(row.cell(Column.IS_TEST)) || !row.meetsConditions()) {
            return Outcome.EXCLUDED;
        }
        if (sold == FlightNumber.NONE
                && RUINED.matcher(row.cell(Column.FLIGHT_NUMBER)).matches()) {
            reject(Column.FLIGHT_NUMBER, RejectCause.RUINED);
            return Outcome.REJECTED;
        }
        if (sold == FlightNumber.NONE
                || (!excluded.isEmpty() && (excluded.contains(sold) || excluded.contains(operating)))) {
            return Outcome.NO_FLIGHT;
        }
        if (destination == null) {
            reject(Column.DESTINATION, place.isEmpty() ? RejectCause.EMPTY : RejectCause.UNKNOWN_DESTINATION);
            return Outcome.REJECTED;
        }
        return parseRest(row);
    }

    private boolean isDeleted() {
        for (Cell flag : row.deletedFlags()) {
            if (isSet(flag)) {
                return true;
            }
        }
        return false;
    }

    /** A flag may be a time, such as {@code deleted_at}, and some times stand for empty. */
    private boolean isSet(Cell flag) {
        if (!flag.isTrue()) {
            return false;
        }
        sideTimes.read(flag);
        return !flag.isEmpty();
    }

    /** Reads again, of a row that is set aside, only what says which rows it replaces. */
    private boolean canReplace() {
        startVersion(isDeleted() ? Order.Role.DELETED : Order.Role.SET_ASIDE);
        version.updatedMicros = updatedMicros();
        long updated = version.updatedMicros == Times.NONE
                ? Times.NONE
                : Math.floorDiv(version.updatedMicros, (long) Times.MICROS_PER_SECOND);
        return Versions.canReplace(version, dayOf(updated), window) && readWhatItReplaces(row);
    }

    private void startVersion(Order.Role role) {
        id.clear();
        version.role = role;
        version.origin = AirportCode.NONE;
        version.completed = false;
        version.scheduled = Times.NONE;
        version.actual = Times.NONE;
        version.pickup = Times.NONE;
        version.driverArrived = Times.NONE;
    }

    /** Whether the row could win among its versions, or replace one. */
    public final boolean meetsVersions() {
        return meetsVersions;
    }

    /** The row that was just read. The object is used again for the next. */
    public final Order version() {
        return version;
    }

    /** Empty when the input has no ids, and every row is its own order. */
    public final RowId id() {
        return id;
    }

    /** Describes the row that was just rejected. */
    public final Reject reject() {
        String value = badColumn == null ? row.damage() : Masking.ofColumn(badColumn.toString(), row.cell(badColumn));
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

    /** Fills in a row that is set aside. False if it names nothing that it could replace. */
    abstract boolean readWhatItReplaces(Row current);

    /** Gives false, so that a reader can reject a cell and say so in one go. */
    final boolean reject(Column column, RejectCause why) {
        if (cause == null) {
            cause = why;
            badColumn = column;
        }
        return false;
    }

    final boolean isRejected() {
        return cause != null;
    }

    final int origin(boolean mayBeEmpty) {
        Cell cell = row.cell(Column.ORIGIN);
        int code = origins.of(cell);
        if (code == AirportCode.NONE && !(mayBeEmpty && cell.isEmpty())) {
            reject(Column.ORIGIN, cell.isEmpty() ? RejectCause.EMPTY : RejectCause.BAD_ORIGIN);
        }
        return code;
    }

    final long scheduledLanding() {
        if (row.cell(Column.SCHEDULED_LANDING).isEmpty()) {
            reject(Column.SCHEDULED_LANDING, RejectCause.EMPTY);
        }
        notes.noteScheduled(row.cell(Column.SCHEDULED_LANDING));
        return time(Column.SCHEDULED_LANDING, true);
    }

    /** A landing or a pickup, which must name one instant or be empty. */
    final long event(Column column) {
        return time(column, false);
    }

    final long updatedMicros() {
        Cell cell = row.cell(Column.UPDATED_AT);
        long seconds = cell.kind() == Kind.DATE && destination != null
                ? clockOf(Column.UPDATED_AT).instant(cell.seconds())
                : time(Column.UPDATED_AT, true);
        return seconds == Times.NONE ? seconds : seconds * Times.MICROS_PER_SECOND + cell.micros();
    }

    /** The instant, or {@link Times#NONE} if the cell names none or the row no destination. It rejects nothing. */
    public final long instant(Column column, boolean evenAtClockChange) {
        if (destination == null) {
            return Times.NONE;
        }
        Cell cell = row.cell(column);
        if (cell.kind() == Kind.CLOCK_READING) {
            return evenAtClockChange
                    ? clockOf(column).instant(cell.seconds())
                    : clockOf(column).onlyInstant(cell.seconds());
        }
        return cell.kind() == Kind.INSTANT || (cell.kind() == Kind.UNSURE_INSTANT && evenAtClockChange)
                ? cell.seconds()
                : Times.NONE;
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

    private static int codeIn(Cell place) {
        return place.isEmpty() ? AirportCode.NONE : AirportCode.parse(place);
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
