package pickupbuffer.serving;

import java.util.Locale;
import java.util.Optional;

/** The cells of a booking that decide its answer. */
public enum BookingField {
    FLIGHT_NUMBER,
    ORIGIN,
    DESTINATION,
    DATE;

    private final String columnName = name().toLowerCase(Locale.ROOT);

    /** The field that has exactly this name. */
    public static Optional<BookingField> named(String name) {
        for (BookingField field : values()) {
            if (field.columnName.equals(name)) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        return columnName;
    }
}
