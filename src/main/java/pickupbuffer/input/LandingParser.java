package pickupbuffer.input;

import java.util.Optional;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** Reads rows of the flights table. The window does not apply to them. */
final class LandingParser extends RowParser {
    LandingParser(TableDescription description, DateOrder dateOrder, RunConfig config, Window window) {
        super(description, dateOrder, config, window);
    }

    @Override
    Optional<Outcome> parseRest(Row row) {
        version.scheduledSeconds = scheduledLanding();
        stats.addDay(dayOf(version.scheduledSeconds));
        version.actualSeconds = time(Column.ACTUAL_LANDING, false);
        version.updatedMicros = updatedMicros();
        version.origin = origin(false);
        writeId();
        return rejection();
    }

    /** Of the landings that are set aside, only a deleted one removes others. */
    @Override
    boolean identifySetAside(Row row) {
        if (version.role != Order.Role.DELETED) {
            return false;
        }
        version.scheduledSeconds = instant(Column.SCHEDULED_LANDING, true);
        version.origin = origin(false);
        writeId();
        return version.scheduledSeconds != Times.NONE;
    }

    /** A landing is identified by its flight, destination, scheduled time and origin. */
    private void writeId() {
        id.set(version.arrivalKey, version.scheduledSeconds << AirportCode.BITS | version.origin);
    }
}
