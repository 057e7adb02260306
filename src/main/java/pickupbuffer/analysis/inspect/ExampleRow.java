package pickupbuffer.analysis.inspect;

import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import pickupbuffer.rules.Rounding;

/** A row as it was understood, with its times at the destination. */
public final class ExampleRow {
    public final String flight;
    public final Optional<OffsetDateTime> scheduledLanding;
    public final Optional<OffsetDateTime> actualLanding;
    public final Optional<OffsetDateTime> pickupTime;

    ExampleRow(
            String flight,
            Optional<OffsetDateTime> scheduledLanding,
            Optional<OffsetDateTime> actualLanding,
            Optional<OffsetDateTime> pickupTime) {
        this.flight = flight;
        this.scheduledLanding = scheduledLanding;
        this.actualLanding = actualLanding;
        this.pickupTime = pickupTime;
    }

    /** From the landing to the pickup. */
    public Optional<Integer> minutes() {
        if (!actualLanding.isPresent() || !pickupTime.isPresent()) {
            return Optional.empty();
        }
        return Optional.of(Rounding.NEAREST.minutes(ChronoUnit.SECONDS.between(actualLanding.get(), pickupTime.get())));
    }
}
