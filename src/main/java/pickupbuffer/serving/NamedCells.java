package pickupbuffer.serving;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.common.csv.Header;

/** Gathers a booking from names and values. Names are matched as a bookings file's columns are. */
public final class NamedCells {
    /** One of the names of a column. Where a booking has several, the one of the lowest rank is read. */
    private static final class Name {
        final BookingColumn column;
        final int rank;

        Name(BookingColumn column, int rank) {
            this.column = column;
            this.rank = rank;
        }
    }

    /**
     * By plain name. The documented spellings are here too, which saves nearly every request from making them plain.
     */
    private static final Map<String, Name> NAMES = names();

    private final Map<BookingField, String> cells = new EnumMap<>(BookingField.class);
    private final Map<BookingField, Integer> ranks = new EnumMap<>(BookingField.class);

    /** False if no column has that name. */
    public boolean put(String typedName, String value) {
        Name name = NAMES.get(NAMES.containsKey(typedName) ? typedName : Header.plainName(typedName));
        if (name == null) {
            return false;
        }
        name.column.field.ifPresent(field -> {
            if (name.rank < ranks.getOrDefault(field, Integer.MAX_VALUE)) {
                ranks.put(field, name.rank);
                cells.put(field, value);
            }
        });
        return true;
    }

    public Booking toBooking() {
        return new Booking(cells);
    }

    private static Map<String, Name> names() {
        Map<String, Name> names = new HashMap<>();
        for (BookingColumn column : BookingColumn.values()) {
            List<String> plainNames = column.usualHeader.plainNames;
            plainNames.forEach(plain -> names.put(plain, new Name(column, plainNames.indexOf(plain))));
            names.put(column.toString(), new Name(column, 0));
        }
        return Collections.unmodifiableMap(names);
    }
}
