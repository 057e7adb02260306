package pickupbuffer.input;

import java.text.Normalizer;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.CellMemo;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Statuses.Meaning;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;
import pickupbuffer.spec.Vocabulary;

/** Reads rows of the orders. */
final class OrderParser extends RowParser {

    /** What a decoder leaves in place of bytes that it cannot read. Different values would then look the same. */
    private static final char UNREADABLE = '\uFFFD';

    private final OrderRule rule;
    private final CellMemo<Meaning> statuses;
    private final boolean zonesDiffer;

    OrderParser(TableDescription options, DateOrder dateOrder, Vocabulary vocabulary, Window window) {
        super(options, dateOrder, vocabulary, window);
        rule = new OrderRule(vocabulary.rules, window, options.joined);
        statuses = new CellMemo<>(status -> vocabulary.rules.statuses.of(status.isEmpty() ? "" : status.toString()));
        zonesDiffer = !options.zoneOf(Column.ACTUAL_LANDING).equals(options.zoneOf(Column.PICKUP_TIME));
    }

    @Override
    Outcome parseRest(Row row) {
        boolean unscheduled = row.cell(Column.SCHEDULED_LANDING).isEmpty();
        boolean awaitsLanding = rule.awaitsLanding(
                unscheduled || row.cell(Column.ACTUAL_LANDING).isEmpty());
        version.scheduled = awaitsLanding && unscheduled ? Times.NONE : scheduledLanding();
        if (isRejected()) {
            return Outcome.REJECTED;
        }
        long day = dayOf(awaitsLanding ? instant(Column.PICKUP_TIME, true) : version.scheduled);
        notes().noteDay(day);
        if (rule.asRead(day, awaitsLanding) != Outcome.USED) {
            return Outcome.OUTSIDE_WINDOW;
        }

        version.actual = event(Column.ACTUAL_LANDING);
        version.pickup = event(Column.PICKUP_TIME);
        version.updatedMicros = updatedMicros();
        if (version.actual != Times.NONE && version.pickup != Times.NONE) {
            noteKinds(
                    row.cell(Column.ACTUAL_LANDING).kind() == Cell.Kind.INSTANT,
                    row.cell(Column.PICKUP_TIME).kind() == Cell.Kind.INSTANT);
        }
        version.driverArrived = instant(Column.DRIVER_ARRIVED, false);
        if (version.driverArrived == Times.NONE
                && !row.cell(Column.DRIVER_ARRIVED).isEmpty()) {
            notes().noteUnreadableArrival(row.cell(Column.DRIVER_ARRIVED));
        }
        version.completed = isCompleted(row.cell(Column.STATUS)) && version.pickup != Times.NONE;
        version.origin = origin(awaitsLanding);
        if (row.has(Column.ORDER_ID)) {
            readId(row.cell(Column.ORDER_ID));
        }
        return isRejected() ? Outcome.REJECTED : Outcome.USED;
    }

    @Override
    boolean readWhatItReplaces(Row row) {
        version.pickup = instant(Column.PICKUP_TIME, false);
        return readId(row.cell(Column.ORDER_ID));
    }

    private void noteKinds(boolean landingIsInstant, boolean pickupIsInstant) {
        if (landingIsInstant != pickupIsInstant || (zonesDiffer && !landingIsInstant)) {
            notes().noteMixedKinds(() ->
                    "actual_landing holds " + options.kindOf(Column.ACTUAL_LANDING, landingIsInstant)
                            + " while pickup_time holds " + options.kindOf(Column.PICKUP_TIME, pickupIsInstant));
        }
    }

    private boolean isCompleted(Cell status) {
        Meaning meaning = statuses.of(status);
        if (meaning != Meaning.COMPLETED && status.has(UNREADABLE)) {
            reject(Column.STATUS, RejectCause.WRONG_ENCODING);
        } else if (meaning == Meaning.UNKNOWN) {
            reject(Column.STATUS, RejectCause.UNKNOWN_STATUS);
        }
        return meaning == Meaning.COMPLETED;
    }

    /** False if it is no id, which rejects a row that has no outcome yet. */
    private boolean readId(Cell cell) {
        if (cell.isEmpty()) {
            return reject(Column.ORDER_ID, RejectCause.EMPTY);
        }
        if (id.setUuid(cell)) {
            return true;
        }
        cell.undoFloat();
        if (cell.has('+') && RUINED.matcher(cell).matches()) {
            return reject(Column.ORDER_ID, RejectCause.RUINED);
        }
        if (cell.has(UNREADABLE)) {
            return reject(Column.ORDER_ID, RejectCause.WRONG_ENCODING);
        }
        if (!id.setAscii(cell)) {
            id.set(Normalizer.normalize(cell, Normalizer.Form.NFC));
        }
        return true;
    }
}
