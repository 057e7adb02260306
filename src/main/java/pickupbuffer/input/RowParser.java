package pickupbuffer.input;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airport;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.text.Masking;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.formats.RowReader;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Cell.Kind;
import pickupbuffer.input.table.CellMemo;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.RowId;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.time.TimeParser;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Versions;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.RejectedRow;

/** Reads what orders and landings have in common. The first cell that cannot be read is the row's reject. */
@SuppressWarnings("EnumOrdinal") // An array by ordinal is the quickest map, and this is on the path of every row.
public abstract class RowParser {
    private static final Optional<Outcome> NO_FLIGHT = Optional.of(Outcome.NO_FLIGHT);
    private static final Optional<Outcome> REJECTED = Optional.of(Outcome.REJECTED);
    private static final Pattern SERIAL_NUMBER = Pattern.compile("\\d{5}([.,]\\d+)?");

    /** The row that was just read. The object is used again for the next. */
    public final Order version = new Order();

    /** Empty when the input has no ids, and every row is its own order. */
    public final RowId id = new RowId();

    public final ScanStats stats;

    final TableDescription description;

    final Window window;
    private final CellMemo<Airport> destinations;
    private final CellMemo<Integer> origins;
    private final Aliases aliases;
    private final LongHashSet excluded = new LongHashSet();
    private final Column[] timeColumns;
    private final ZoneClock[] columnClocks = new ZoneClock[Column.values().length];
    private final CellMemo<String> masked = new CellMemo<>(Masking::of);
    private final TimeParser times;
    /** A column that rejects no row must not put the order of day and month in doubt either. */
    private final TimeParser sideTimes;

    private RowReader source;
    private Row row;
    private RowFlags flags;
    private RowConditions conditions;
    private RowFlags.Verdict verdict;
    private Airport destination;

    private boolean takesPart;
    private boolean sawTimeOutside12Hours;
    private RejectCause cause;
    private Column badColumn;

    RowParser(TableDescription description, DateOrder dateOrder, RunConfig config, Window window) {
        this.description = description;
        this.window = window;
        stats = new ScanStats();
        Airports airports = config.airports;
        destinations = new CellMemo<>(place -> airports.findPacked(codeIn(place)));
        origins = new CellMemo<>(place -> airports.published(codeIn(place)));
        aliases = config.aliases;
        config.settings.all(RuleSettings.EXCLUDE).forEach(excluded::add);
        timeColumns =
                description.table.columns().stream().filter(Column::isTime).toArray(Column[]::new);
        for (Column column : timeColumns) {
            description.zoneOf(column).ifPresent(zone -> columnClocks[column.ordinal()] = ZoneClock.of(zone));
        }
        times = new TimeParser(
                dateOrder, description.ignoreOffsets, stats.clues, () -> source.file() + ", " + source.place());
        sideTimes = new TimeParser(dateOrder, description.ignoreOffsets);
    }

    /** Slashed dates are read in the order that the user gave, or else in the one that is guessed. */
    public static RowParser create(TableDescription description, boolean dayFirst, RunConfig config, Window window) {
        DateOrder dateOrder = description.dateOrder.orElse(dayFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
        return description.table == Table.ORDERS
                ? new OrderParser(description, dateOrder, config, window)
                : new LandingParser(description, dateOrder, config, window);
    }

    /** Reads the reader's current row. Returns its outcome if the row alone decides that, which sets the row aside. */
    public final Optional<Outcome> parse(RowReader reader) {
        if (reader.row() != row) {
            source = reader;
            row = reader.row();
            flags = new RowFlags(reader, description);
            conditions = new RowConditions(row, sideTimes);
            stats.addColumns(reader);
        }
        cause = null;
        startVersion(Order.Role.CANDIDATE);
        Optional<Outcome> setAside = parseRow();
        takesPart = !setAside.isPresent() || (row.damage == null && readSetAsideRow());
        if (!setAside.isPresent()) {
            sawTimeOutside12Hours = sawTimeOutside12Hours || noteTimeOutside12Hours();
        } else if (setAside.equals(NO_FLIGHT)) {
            stats.noFlightValues.add(masked.of(row.cell(Column.FLIGHT_NUMBER)), 1);
        } else if (setAside.equals(REJECTED)) {
            stats.addRejects(Objects.toString(badColumn, null), cause.words, 1, this::reject);
            if (reader.mayBeCutAt(badColumn == null ? null : row.originalCell(badColumn))) {
                stats.examples.put(ExampleKind.CUT_FILE, reader.file());
            }
        }
        return setAside;
    }

    /** Whether the row that was just read takes part in choosing the latest of its id. */
    public final boolean takesPart() {
        return takesPart;
    }

    private Optional<Outcome> parseRow() {
        if (row.damage != null) {
            return reject(null, RejectCause.WRONG_WIDTH);
        }
        // Even a row that is dropped may hold the only date that shows the order of day and month.
        for (Column column : timeColumns) {
            TimeParser parser = column == Column.DRIVER_ARRIVED ? sideTimes : times;
            parser.read(row.cell(column));
        }
        long sold = Airlines.published(FlightNumber.parse(row.cell(Column.FLIGHT_NUMBER)));
        long operating = aliases.operating(sold);
        Cell place = row.cell(Column.DESTINATION);
        destination = destinations.of(place);
        version.arrivalKey = ArrivalKey.of(operating, destination == null ? AirportCode.NONE : destination.packedCode);

        if (row.sharesScheduledDate.length > 0) {
            chooseDays();
        }
        verdict = flags.read();
        if (verdict.excludesRow() || !conditions.allHold()) {
            return Optional.of(Outcome.EXCLUDED);
        }
        if (verdict == RowFlags.Verdict.UNREADABLE) {
            boolean isChange = flags.unreadable == Column.CHANGE_TYPE;
            return reject(flags.unreadable, isChange ? RejectCause.UNKNOWN_CHANGE : RejectCause.UNKNOWN_FLAG);
        }
        if (sold == FlightNumber.NONE && row.cell(Column.FLIGHT_NUMBER).isRoundedNumber()) {
            return reject(Column.FLIGHT_NUMBER, RejectCause.RUINED);
        }
        if (sold == FlightNumber.NONE || isExcluded(sold, operating)) {
            return NO_FLIGHT;
        }
        if (destination == null) {
            return reject(Column.DESTINATION, place.isEmpty() ? RejectCause.EMPTY : RejectCause.UNKNOWN_DESTINATION);
        }
        return parseRest(row);
    }

    private boolean isExcluded(long sold, long operating) {
        return !excluded.isEmpty() && (excluded.contains(sold) || excluded.contains(operating));
    }

    /** A date that several times share is the scheduled landing's. The others may be on a day next to it. */
    private void chooseDays() {
        for (Column column : row.sharesScheduledDate) {
            long landed = column == Column.ACTUAL_LANDING ? Times.NONE : instant(Column.ACTUAL_LANDING, true);
            long near = landed != Times.NONE ? landed : instant(Column.SCHEDULED_LANDING, true);
            long time = instant(column, true);
            if (near != Times.NONE && time != Times.NONE) {
                long days = Math.round((near - time) / (double) Times.SECONDS_PER_DAY);
                Cell cell = row.cell(column);
                cell.readAs(cell.kind(), cell.seconds() + days * Times.SECONDS_PER_DAY, cell.micros());
            }
        }
    }

    /** A 12-hour clock shows no time before 01:00 or after 12:59. Returns whether this row has one. */
    private boolean noteTimeOutside12Hours() {
        for (long time : new long[] {version.scheduledSeconds, version.actualSeconds, version.pickupSeconds}) {
            if (time == Times.NONE) {
                continue;
            }
            long hour = Math.floorMod(destination.clock().localSeconds(time) / 3600, 24L);
            if (hour < 1 || hour > 12) {
                stats.examples.put(ExampleKind.TIME_OUTSIDE_12_HOURS, source.file());
                return true;
            }
        }
        return false;
    }

    /** Reads the id and the update time of a row that is set aside. False if it takes no part among the versions. */
    private boolean readSetAsideRow() {
        startVersion(verdict == RowFlags.Verdict.DELETED ? Order.Role.DELETED : Order.Role.SET_ASIDE);
        version.updatedMicros = updatedMicros();
        long micros = version.updatedMicros;
        long updated = micros == Times.NONE ? Times.NONE : Math.floorDiv(micros, (long) Times.MICROS_PER_SECOND);
        return verdict != RowFlags.Verdict.BEFORE_IMAGE
                && Versions.takesPart(version, dayOf(updated), window)
                && identifySetAside(row);
    }

    private void startVersion(Order.Role role) {
        id.clear();
        version.role = role;
        version.origin = AirportCode.NONE;
        version.completed = false;
        version.scheduledSeconds = Times.NONE;
        version.actualSeconds = Times.NONE;
        version.pickupSeconds = Times.NONE;
        version.driverArrivedSeconds = Times.NONE;
    }

    /** Describes the row that was just rejected. */
    public final RejectedRow reject() {
        String value = badColumn == null ? row.damage : Masking.ofColumn(badColumn.toString(), row.cell(badColumn));
        Optional<String> column = Optional.ofNullable(badColumn).map(Column::toString);
        return new RejectedRow(description.table.toString(), source.file(), source.place(), column, value, cause.words);
    }

    abstract Optional<Outcome> parseRest(Row current);

    /** Reads the id of a row that is set aside. False if it has none. */
    abstract boolean identifySetAside(Row current);

    final Optional<Outcome> reject(Column column, RejectCause why) {
        if (cause == null) {
            cause = why;
            badColumn = column;
        }
        return REJECTED;
    }

    /** {@code REJECTED} if a cell could not be read. */
    final Optional<Outcome> rejection() {
        return cause == null ? Optional.empty() : REJECTED;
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
        stats.instantsOverReadings += row.cell(Column.SCHEDULED_LANDING).kind() == Kind.CLOCK_READING ? -1 : 1;
        return time(Column.SCHEDULED_LANDING, true);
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
            ZoneClock clock = clockOf(column);
            return evenAtClockChange ? clock.instant(cell.seconds()) : clock.onlyInstant(cell.seconds());
        }
        boolean known = cell.kind() == Kind.INSTANT || (cell.kind() == Kind.UNSURE_INSTANT && evenAtClockChange);
        return known ? cell.seconds() : Times.NONE;
    }

    /** The date at the destination. */
    final long dayOf(long instant) {
        return instant == Times.NONE
                ? instant
                : Times.epochDay(destination.clock().localSeconds(instant));
    }

    /** As {@link #instant}, but it rejects the row if the cell is filled and names no instant. */
    final long time(Column column, boolean evenAtClockChange) {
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
