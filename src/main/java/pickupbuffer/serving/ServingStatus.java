package pickupbuffer.serving;

import java.time.Clock;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.summary.RunSummary;

/** Which date is served, how old it is, and whether a run has been refused since. */
public final class ServingStatus {
    public static final Setting<Integer> MAX_AGE = Setting.withDefault("max-age", "DAYS", Values.whole(0, 36_500), "2");

    /** Empty if nothing is published, like its age. */
    public final Optional<RunSummary> served;

    public final Optional<Long> ageDays;
    public final boolean stale;

    /** A run that was refused, if neither its date nor a later one has been published since. */
    public final Optional<RunSummary> refused;

    public ServingStatus(Optional<RunSummary> served, Optional<RunSummary> refused, int maxAgeDays, Clock clock) {
        this.served = served;
        this.refused = refused;
        ageDays = served.map(run -> ChronoUnit.DAYS.between(run.asOf, LocalDate.now(clock)));
        stale = ageDays.map(days -> days > maxAgeDays).orElse(true);
    }

    public boolean isHealthy() {
        return !stale && !refused.isPresent();
    }
}
