package pickupbuffer.input;

import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.input.decode.Flag;
import pickupbuffer.input.decode.FlagDecoder;
import pickupbuffer.input.decode.Place;
import pickupbuffer.input.decode.RejectCause;
import pickupbuffer.input.decode.Status;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Table;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Window;

/**
 * The first lines of "Every row has one outcome" in docs/rules.md, in their order: those that a row's own cells
 * decide. A row of the flights table meets the same tests, but for the window and the columns that it does not have.
 */
final class OutcomeTable {
    private final DecodedBatch batch;
    private final Window window;
    private final boolean appliesWindow;

    OutcomeTable(DecodedBatch batch, Window window) {
        this.batch = batch;
        this.window = window;
        appliesWindow = batch.description.table == Table.ORDERS;
    }

    Verdict verdictOf(int row) {
        if (batch.source().isDamaged(row)) {
            return Verdict.rejected(Rejection.ofDamagedLine());
        }
        Flag flag = batch.flags().at(row);
        if (flag.excludesRow() || !batch.conditions().allHold(row)) {
            return Verdict.EXCLUDED;
        }
        if (flag == Flag.UNREADABLE) {
            return rejectedForFlag(row);
        }
        if (!batch.flights.isValid(row) || batch.flights.isExcluded(row)) {
            return batch.flights.isRuined(row) ? rejected(Column.FLIGHT_NUMBER, RejectCause.RUINED) : Verdict.NO_FLIGHT;
        }
        Place destination = batch.destinations.at(row);
        if (!destination.hasKnownZone()) {
            return rejected(Column.DESTINATION, problemOf(destination));
        }
        boolean awaitsLanding = batch.awaitsLanding(row);
        if (batch.scheduled.isUnreadable(row) || (batch.scheduled.isEmpty(row) && !awaitsLanding)) {
            return rejected(Column.SCHEDULED_LANDING, batch.scheduled.problem(row));
        }
        if (appliesWindow && !OrderRule.mayBeInWindow(batch.epochDay(row), awaitsLanding, window)) {
            return Verdict.OUTSIDE_WINDOW;
        }
        return verdictOfOtherCells(row, awaitsLanding);
    }

    private Verdict verdictOfOtherCells(int row, boolean awaitsLanding) {
        if (batch.actual.isUnreadable(row)) {
            return rejected(Column.ACTUAL_LANDING, batch.actual.problem(row));
        }
        if (batch.pickup.isUnreadable(row)) {
            return rejected(Column.PICKUP_TIME, batch.pickup.problem(row));
        }
        if (batch.updated.isUnreadable(row)) {
            return rejected(Column.UPDATED_AT, batch.updated.problem(row));
        }
        Status status = batch.statuses.at(row);
        if (status == Status.UNKNOWN || status == Status.MISDECODED) {
            return rejected(
                    Column.STATUS, status == Status.UNKNOWN ? RejectCause.UNKNOWN_STATUS : RejectCause.WRONG_ENCODING);
        }
        Place origin = batch.origins.at(row);
        if (origin.code == AirportCode.NONE && !(origin.isEmpty && awaitsLanding)) {
            return rejected(Column.ORIGIN, problemOf(origin));
        }
        if (batch.hasIds() && batch.ids.at(row).isEmpty()) {
            return rejected(Column.ORDER_ID, batch.ids.problem(row));
        }
        return Verdict.ACCEPTED;
    }

    private static RejectCause problemOf(Place place) {
        if (place.isEmpty) {
            return RejectCause.EMPTY;
        }
        return place.code == AirportCode.NONE ? RejectCause.NO_AIRPORT_CODE : RejectCause.UNKNOWN_DESTINATION;
    }

    private Verdict rejectedForFlag(int row) {
        FlagDecoder.FlagColumn flag = batch.flags().firstUnreadable(row);
        RejectCause cause = flag.column == Column.CHANGE_TYPE ? RejectCause.UNKNOWN_CHANGE : RejectCause.UNKNOWN_FLAG;
        return Verdict.rejected(Rejection.of(flag.column, flag.cellsIn(batch.source()), cause));
    }

    private Verdict rejected(Column column, RejectCause cause) {
        return Verdict.rejected(Rejection.of(column, batch.source().cells(column), cause));
    }
}
