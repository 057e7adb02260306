package pickupbuffer.serving;

import pickupbuffer.common.settings.Values;

/** Where a recommendation comes from, in the order that they are tried. */
public enum Source {
    OVERRIDE,
    FLIGHT,
    ROUTE,
    AIRPORT,
    NETWORK,
    DEFAULT;

    private final String text = Values.spelling(this);

    @Override
    public String toString() {
        return text;
    }
}
