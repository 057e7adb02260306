package pickupbuffer.input;

import java.util.Optional;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.common.text.Masking;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.CellMemo;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.rules.OrderRule;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Statuses;
import pickupbuffer.rules.Statuses.Meaning;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** Reads rows of the orders. */
final class OrderParser extends RowParser {
    /** What a decoder leaves in place of bytes that it cannot read. Different values would then look the same. */
    private static final char UNREADABLE = '\uFFFD';

    private final CellMemo<Meaning> statuses;
    private final boolean zonesDiffer;

    OrderParser(TableDescription description, DateOrder dateOrder, RunConfig config, Window window) {
        super(description, dateOrder, config, window);
        Statuses meanings = new Statuses(config.settings.all(RuleSettings.COMPLETED_STATUS));
        statuses = new CellMemo<>(status -> meanings.of(status.isEmpty() ? "" : status.toString()));
        zonesDiffer = !description.zoneOf(Column.ACTUAL_LANDING).equals(description.zoneOf(Column.PICKUP_TIME));
    }

    @Override
    Optional<Outcome> parseRest(Row row) {
        boolean unscheduled = row.cell(Column.SCHEDULED_LANDING).isEmpty();
        boolean awaitsLanding = description.joined
                && (unscheduled || row.cell(Column.ACTUAL_LANDING).isEmpty());
        version.scheduledSeconds = awaitsLanding && unscheduled ? Times.NONE : scheduledLanding();
        if (rejection().isPresent()) {
            return rejection();
        }
        long day = dayOf(awaitsLanding ? instant(Column.PICKUP_TIME, true) : version.scheduledSeconds);
        stats.addDay(day);
        if (!OrderRule.mayBeInWindow(day, awaitsLanding, window)) {
            return Optional.of(Outcome.OUTSIDE_WINDOW);
        }

        version.actualSeconds = time(Column.ACTUAL_LANDING, false);
        version.pickupSeconds = time(Column.PICKUP_TIME, false);
        version.updatedMicros = updatedMicros();
        if (version.actualSeconds != Times.NONE && version.pickupSeconds != Times.NONE) {
            noteKinds(row);
        }
        version.driverArrivedSeconds = instant(Column.DRIVER_ARRIVED, false);
        Cell arrival = row.cell(Column.DRIVER_ARRIVED);
        if (version.driverArrivedSeconds == Times.NONE && !arrival.isEmpty()) {
            stats.examples.computeIfAbsent(ExampleKind.UNREADABLE_ARRIVAL, kind -> Masking.of(arrival));
        }
        version.completed = isCompleted(row.cell(Column.STATUS)) && version.pickupSeconds != Times.NONE;
        version.origin = origin(awaitsLanding);
        if (row.has(Column.ORDER_ID)) {
            readId(row.cell(Column.ORDER_ID));
        }
        return rejection();
    }

    @Override
    boolean identifySetAside(Row row) {
        version.pickupSeconds = instant(Column.PICKUP_TIME, false);
        readId(row.cell(Column.ORDER_ID));
        return !id.isEmpty();
    }

    private void noteKinds(Row row) {
        boolean landingIsInstant = row.cell(Column.ACTUAL_LANDING).kind() == Cell.Kind.INSTANT;
        boolean pickupIsInstant = row.cell(Column.PICKUP_TIME).kind() == Cell.Kind.INSTANT;
        if (landingIsInstant != pickupIsInstant || (zonesDiffer && !landingIsInstant)) {
            stats.examples.computeIfAbsent(
                    ExampleKind.MIXED_TIME_KINDS,
                    kind -> "actual_landing holds " + description.kindOf(Column.ACTUAL_LANDING, landingIsInstant)
                            + " while pickup_time holds " + description.kindOf(Column.PICKUP_TIME, pickupIsInstant));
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

    private void readId(Cell cell) {
        if (id.setUuid(cell)) {
            return;
        }
        cell.undoFloat();
        if (cell.isEmpty()) {
            reject(Column.ORDER_ID, RejectCause.EMPTY);
        } else if (cell.isRoundedNumber()) {
            reject(Column.ORDER_ID, RejectCause.RUINED);
        } else if (cell.has(UNREADABLE)) {
            reject(Column.ORDER_ID, RejectCause.WRONG_ENCODING);
        } else {
            id.setText(cell);
        }
    }
}
