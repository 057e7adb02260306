package pickupbuffer.input.decode;

import java.util.Arrays;
import java.util.BitSet;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Statuses;
import pickupbuffer.rules.Times;

/** What the cells of one batch mean: a decoder for each column, each with its results by row. It is used again. */
public final class DecodedBatch {
    public final TableDescription description;
    public final IdDecoder ids = new IdDecoder();
    public final FlightDecoder flights;
    public final RepeatedValueDecoder<Place> origins;
    public final RepeatedValueDecoder<Place> destinations;
    public final RepeatedValueDecoder<Status> statuses;
    public final TimeDecoder scheduled;
    public final TimeDecoder actual;
    public final TimeDecoder pickup;
    public final TimeDecoder driverArrived;
    public final TimeDecoder updated;

    private final DateOrder dateOrder;
    /** Of each row's destination. Null where that is not known. */
    private final ZoneClock[] clocks = new ZoneClock[RowBatch.MAX_ROWS];

    private final long[] epochDays = new long[RowBatch.MAX_ROWS];
    private final BitSet givenOnlyAsBefore = new BitSet();
    private final boolean joinsFlightsTable;

    // These depend on which columns the file has.
    private RowBatch source;
    private FlagDecoder flags;
    private ConditionDecoder conditions;
    private boolean hasIds;

    /**
     * What slashed dates say about the order of day and month is noted in the clues, even for rows that are dropped.
     */
    public DecodedBatch(TableDescription description, DateOrder dateOrder, RunConfig config, DateOrderClues clues) {
        this.description = description;
        this.dateOrder = dateOrder;
        joinsFlightsTable = description.table == Table.ORDERS && description.joined;
        flights = new FlightDecoder(config);
        origins = new RepeatedValueDecoder<>(cell -> new Place(cell, config.airports));
        destinations = new RepeatedValueDecoder<>(cell -> new Place(cell, config.airports));
        Statuses meanings = new Statuses(config.settings.all(RuleSettings.COMPLETED_STATUS));
        statuses = new RepeatedValueDecoder<>(cell -> Status.of(cell, meanings));
        scheduled = new TimeDecoder(Column.SCHEDULED_LANDING, description, dateOrder, clues);
        actual = new TimeDecoder(Column.ACTUAL_LANDING, description, dateOrder, clues);
        pickup = new TimeDecoder(Column.PICKUP_TIME, description, dateOrder, clues);
        updated = new TimeDecoder(Column.UPDATED_AT, description, dateOrder, clues);
        // A column that rejects no row must not put the order of day and month in doubt either.
        driverArrived = new TimeDecoder(Column.DRIVER_ARRIVED, description, dateOrder, new DateOrderClues());
    }

    public void decode(RowBatch batch) {
        if (batch != source) {
            source = batch;
            flags = new FlagDecoder(batch, description);
            conditions = new ConditionDecoder(batch, description, dateOrder);
            hasIds = batch.has(Column.ORDER_ID);
        }
        int rows = batch.size();
        flags.decode(batch);
        conditions.decode(batch);
        findRowsGivenOnlyAsBefore(batch);
        ids.decode(cells(Column.ORDER_ID), rows);
        flights.decode(cells(Column.FLIGHT_NUMBER), rows);
        origins.decode(cells(Column.ORIGIN), rows);
        destinations.decode(cells(Column.DESTINATION), rows);
        statuses.decode(cells(Column.STATUS), rows);
        decodeTimes(batch);
    }

    /** The batch as it was read. */
    public RowBatch source() {
        return source;
    }

    public FlagDecoder flags() {
        return flags;
    }

    public ConditionDecoder conditions() {
        return conditions;
    }

    /** Otherwise every row is an order of its own. */
    public boolean hasIds() {
        return hasIds;
    }

    /** Either half is empty if its cell is unusable. */
    public long arrivalKey(int row) {
        Place destination = destinations.at(row);
        return ArrivalKey.of(flights.operating(row), destination.hasKnownZone() ? destination.code : AirportCode.NONE);
    }

    /** Whether this is an order that will take its landing times from the flights table. */
    public boolean awaitsLanding(int row) {
        return joinsFlightsTable && (scheduled.isEmpty(row) || actual.isEmpty(row));
    }

    /**
     * The local date of the scheduled landing or, while that is awaited, of the pickup. It may be {@link Times#NONE}.
     */
    public long epochDay(int row) {
        return epochDays[row];
    }

    /** What the destination's clock shows at one of the row's instants or, with no known destination, UTC's. */
    public long localSeconds(int row, long instant) {
        return instant == Times.NONE || clocks[row] == null ? instant : clocks[row].localSeconds(instant);
    }

    /** The same as a date. */
    public long epochDayOf(int row, long instant) {
        return instant == Times.NONE ? Times.NONE : Times.epochDay(localSeconds(row, instant));
    }

    /** A feed that gives each row before and after its change has nothing after a delete. */
    private void findRowsGivenOnlyAsBefore(RowBatch batch) {
        givenOnlyAsBefore.clear();
        if (batch.hasImageBefore()) {
            Cells keys = batch.cells(description.table.keyColumn());
            for (int row = 0; row < batch.size(); row++) {
                givenOnlyAsBefore.set(
                        row, flags.at(row) == Flag.DELETED && keys.at(row).isEmpty());
            }
        }
    }

    private Cells cells(Column column) {
        return source.cells(column, givenOnlyAsBefore);
    }

    private void decodeTimes(RowBatch batch) {
        for (int row = 0; row < batch.size(); row++) {
            clocks[row] = destinations.at(row).clock;
        }
        for (TimeDecoder times : Arrays.asList(scheduled, actual, pickup, driverArrived, updated)) {
            times.decode(batch, cells(times.column), clocks);
        }
        chooseDays(actual);
        chooseDays(pickup);
        chooseDays(driverArrived);
        findEpochDays(batch.size());
    }

    /** A date that several times share is the scheduled landing's. The others may be on a day next to it. */
    private void chooseDays(TimeDecoder times) {
        if (!source.columns.sharesScheduledDate(times.column)) {
            return;
        }
        for (int row = 0; row < source.size(); row++) {
            long landed = times == actual ? Times.NONE : actual.instantEvenAtClockChange(row);
            times.moveToNearestDay(row, landed != Times.NONE ? landed : scheduled.instant(row));
        }
    }

    private void findEpochDays(int rows) {
        for (int row = 0; row < rows; row++) {
            long instant = awaitsLanding(row) ? pickup.instantEvenAtClockChange(row) : scheduled.instant(row);
            epochDays[row] = epochDayOf(row, instant);
        }
    }
}
