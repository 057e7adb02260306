package pickupbuffer.serving;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A booking, as it was typed. */
public final class Booking {
    private final Map<BookingField, String> cells = new EnumMap<>(BookingField.class);

    /** The cells that cannot be trusted whatever they hold, such as those of a row whose columns have slid. */
    private final Set<BookingField> unreadable = EnumSet.noneOf(BookingField.class);

    /** A cell may be left out, or be null. */
    public Booking(Map<BookingField, String> cells) {
        this.cells.putAll(cells);
    }

    /** Empty text for a cell that was not given. */
    public String typed(BookingField field) {
        return Objects.toString(cells.get(field), "");
    }

    boolean isUnreadable(BookingField field) {
        return unreadable.contains(field);
    }

    public Booking with(BookingField field, String typed) {
        Booking changed = copy();
        changed.cells.put(field, typed);
        return changed;
    }

    public Booking withUnreadable(Set<BookingField> fields) {
        Booking changed = copy();
        changed.unreadable.addAll(fields);
        return changed;
    }

    private Booking copy() {
        Booking copy = new Booking(cells);
        copy.unreadable.addAll(unreadable);
        return copy;
    }
}
