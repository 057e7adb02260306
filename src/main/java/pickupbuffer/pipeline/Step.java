package pickupbuffer.pipeline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import pickupbuffer.settings.Values;

/** The steps after a run is prepared. Each reads only what earlier ones stored, and can be repeated. */
public enum Step {
    SAMPLE,
    DURATIONS,
    ELIGIBILITY,
    BUFFERS,
    CHECK,
    PUBLISH,
    CLEAN;

    List<Step> andLaterFromLast() {
        List<Step> steps = new ArrayList<>(EnumSet.range(this, CLEAN));
        Collections.reverse(steps);
        return steps;
    }

    Optional<Step> previous() {
        return ordinal() == 0 ? Optional.empty() : Optional.of(values()[ordinal() - 1]);
    }

    @Override
    public String toString() {
        return Values.spelling(this);
    }
}
