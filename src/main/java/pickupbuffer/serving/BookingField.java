package pickupbuffer.serving;

import java.util.Locale;

/** The cells of a booking that decide its answer. */
public enum BookingField {
    FLIGHT_NUMBER,
    ORIGIN,
    DESTINATION,
    DATE;

    private final String columnName = name().toLowerCase(Locale.ROOT);

    @Override
    public String toString() {
        return columnName;
    }
}
