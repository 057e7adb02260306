package pickupbuffer.input;

import java.util.Optional;
import pickupbuffer.input.batch.RowId;
import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.input.decode.Flag;
import pickupbuffer.input.decode.Status;
import pickupbuffer.input.table.Table;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Version;
import pickupbuffer.rules.Versions;
import pickupbuffer.rules.Window;

/** Turns a decoded row into a {@link Version} and its id, to compete with the other rows of that id. */
public final class VersionMaker {
    private final Version version = new Version();
    private final RowId landingId = new RowId();
    private final Window window;
    private final boolean ofLandings;

    public VersionMaker(Table table, Window window) {
        this.window = window;
        ofLandings = table == Table.FLIGHTS;
    }

    /** The version of an accepted row. The object is used again for the next row. */
    public Version candidate(DecodedBatch batch, int row) {
        start(batch, row, Version.Role.CANDIDATE);
        version.origin = batch.origins.at(row).code;
        version.scheduledSeconds = batch.scheduled.instant(row);
        version.actualSeconds = batch.actual.instant(row);
        version.driverArrivedSeconds = batch.driverArrived.instant(row);
        version.completed = batch.statuses.at(row) == Status.COMPLETED && version.pickupSeconds != Times.NONE;
        return version;
    }

    /**
     * The version of a row that is set aside or rejected. If it is the latest, its order or landing is gone. Empty if
     * the row does not compete at all. It keeps its flight and pickup, by which {@link Versions} tells a correction
     * from another ride.
     */
    public Optional<Version> tombstone(DecodedBatch batch, int row) {
        Flag flag = batch.flags().at(row);
        if (batch.source().isDamaged(row) || flag == Flag.NO_VERSION || !identifies(batch, row, flag)) {
            return Optional.empty();
        }
        start(batch, row, flag == Flag.DELETED ? Version.Role.DELETED : Version.Role.SET_ASIDE);
        version.origin = AirportCode.NONE;
        version.scheduledSeconds = Times.NONE;
        version.actualSeconds = Times.NONE;
        version.driverArrivedSeconds = Times.NONE;
        version.completed = false;
        if (flag == Flag.DELETED) {
            version.updatedMicros = batch.updated.latestInstantMicros(row);
        }
        long micros = version.updatedMicros;
        long updatedEpochDay =
                micros == Times.NONE ? Times.NONE : batch.epochDayOf(row, micros / Times.MICROS_PER_SECOND);
        return Versions.takesPart(version, updatedEpochDay, window) ? Optional.of(version) : Optional.empty();
    }

    /** A landing is identified by its flight, destination, scheduled time and origin. An order may have an empty id. */
    public RowId idOf(DecodedBatch batch, int row) {
        if (!ofLandings) {
            return batch.ids.at(row);
        }
        landingId.set(
                batch.arrivalKey(row), batch.scheduled.instant(row) << AirportCode.BITS | batch.origins.at(row).code);
        return landingId;
    }

    /** Of the landings that are set aside, only a deleted one removes others. */
    private boolean identifies(DecodedBatch batch, int row, Flag flag) {
        return ofLandings
                ? flag == Flag.DELETED && batch.scheduled.instant(row) != Times.NONE
                : !batch.ids.at(row).isEmpty();
    }

    private void start(DecodedBatch batch, int row, Version.Role role) {
        version.role = role;
        version.change = batch.flags().change(row);
        version.arrivalKey = batch.arrivalKey(row);
        version.pickupSeconds = batch.pickup.instant(row);
        version.updatedMicros = batch.updated.instantMicros(row);
    }
}
