package pickupbuffer.input;

import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Outcome;

/** Reads rows of the flights table. The window does not apply to them. */
public final class LandingParser extends RowParser {
    private Landing landing;

    LandingParser(TableOptions options, DateOrder dateOrder, Vocabulary vocabulary) {
        super(options, dateOrder, vocabulary);
    }

    public Landing landing() {
        return landing;
    }

    @Override
    Outcome parseRest(Row row) {
        long scheduled = scheduledLanding();
        notes().noteDay(dayOf(scheduled));
        long actual = event(Column.ACTUAL_LANDING);
        long updated = updatedAt();
        landing = new Landing(key(), origin(false), scheduled, actual, updated);
        return isRejected() ? Outcome.REJECTED : Outcome.USED;
    }
}
