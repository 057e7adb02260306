package pickupbuffer.serving;

import java.util.Locale;
import pickupbuffer.avro.Served;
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

    public static Source of(Served row) {
        return valueOf(row.getSource().toUpperCase(Locale.ROOT));
    }

    public boolean gave(Served row) {
        return text.equals(row.getSource());
    }
}
