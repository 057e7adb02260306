package pickupbuffer.input;

import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;
import pickupbuffer.spec.Vocabulary;

/** Reads rows of the flights table. The window does not apply to them. */
final class LandingParser extends RowParser {
    LandingParser(TableDescription options, DateOrder dateOrder, Vocabulary vocabulary, Window window) {
        super(options, dateOrder, vocabulary, window);
    }

    @Override
    Outcome parseRest(Row row) {
        version.scheduled = scheduledLanding();
        notes().noteDay(dayOf(version.scheduled));
        version.actual = event(Column.ACTUAL_LANDING);
        version.updatedMicros = updatedMicros();
        version.origin = origin(false);
        writeId();
        return isRejected() ? Outcome.REJECTED : Outcome.USED;
    }

    /** Of the landings that are set aside, only a deleted one removes others. */
    @Override
    boolean readWhatItReplaces(Row row) {
        if (version.role != Order.Role.DELETED) {
            return false;
        }
        version.scheduled = instant(Column.SCHEDULED_LANDING, true);
        version.origin = origin(false);
        writeId();
        return version.scheduled != Times.NONE;
    }

    private void writeId() {
        id.set(version.key, version.scheduled << AirportCode.BITS | version.origin);
    }
}
