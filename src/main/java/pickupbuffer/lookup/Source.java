package pickupbuffer.lookup;

import java.util.Locale;

/** Where a recommendation comes from, in the order that they are tried. */
public enum Source {
    OVERRIDE,
    FLIGHT,
    ROUTE,
    AIRPORT,
    NETWORK,
    DEFAULT;

    private final String text = name().toLowerCase(Locale.ROOT);

    @Override
    public String toString() {
        return text;
    }
}
