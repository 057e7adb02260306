package pickupbuffer.serving;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** A booking, as it was typed. */
public final class Booking {
    private final Map<BookingField, String> cells = new EnumMap<>(BookingField.class);

    /** A cell may be left out, or be null. */
    public Booking(Map<BookingField, String> cells) {
        this.cells.putAll(cells);
    }

    /** Empty text for a cell that was not given. */
    public String typed(BookingField field) {
        return Objects.toString(cells.get(field), "");
    }
}
