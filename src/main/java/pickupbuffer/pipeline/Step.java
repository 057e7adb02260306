package pickupbuffer.pipeline;

import pickupbuffer.common.settings.Values;

/** The steps after a run is prepared. Each reads only what earlier ones stored, and can be repeated. */
public enum Step {
    PLAN,
    ORDERS,
    DURATIONS,
    ELIGIBILITY,
    BUFFERS,
    CHECK,
    PUBLISH,
    CLEAN;

    @Override
    public String toString() {
        return Values.spelling(this);
    }
}
