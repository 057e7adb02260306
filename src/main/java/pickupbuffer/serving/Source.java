package pickupbuffer.serving;

import pickupbuffer.common.settings.Values;

/** Where a recommendation comes from, in the order that they are tried. */
public enum Source {
    OVERRIDE,
    FLIGHT,
    ROUTE,
    AIRPORT,
    DEFAULT;

    @Override
    public String toString() {
        return Values.spelling(this);
    }
}
