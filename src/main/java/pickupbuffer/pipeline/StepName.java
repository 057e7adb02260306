package pickupbuffer.pipeline;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import pickupbuffer.common.settings.Values;

/** The steps after a run is prepared, in order. */
public enum StepName {
    PLAN,
    ORDERS,
    DURATIONS,
    ELIGIBILITY,
    BUFFERS,
    CHECK,
    PUBLISH,
    CLEAN;

    /** Empty for the first. */
    Optional<StepName> previous() {
        return Stream.of(values()).filter(step -> step.isBefore(this)).max(Comparator.naturalOrder());
    }

    boolean isBefore(StepName other) {
        return compareTo(other) < 0;
    }

    @Override
    public String toString() {
        return Values.spelling(this);
    }
}
