package pickupbuffer.serving;

import java.util.Optional;
import java.util.stream.Stream;
import pickupbuffer.input.small.SmallTable;

/** The columns of a bookings file that are read. No other is passed on, so no passenger's details are. */
@SuppressWarnings("ImmutableEnumChecker") // Neither member ever changes.
public enum BookingColumn {
    BOOKING_ID("booking_id"),
    ORDER_ID("order_id"),
    FLIGHT_NUMBER(BookingField.FLIGHT_NUMBER, "flight"),
    ORIGIN(BookingField.ORIGIN),
    DESTINATION(BookingField.DESTINATION, "airport"),
    DATE(BookingField.DATE);

    /** The names that it has unless the user gives another. */
    final SmallTable.Field usualHeader;

    /** Empty for an id, which is only passed on. */
    final Optional<BookingField> field;

    BookingColumn(String name) {
        usualHeader = new SmallTable.Field(name);
        field = Optional.empty();
    }

    BookingColumn(BookingField field, String... otherNames) {
        usualHeader = new SmallTable.Field(field.toString(), otherNames);
        this.field = Optional.of(field);
    }

    static Optional<BookingColumn> named(String name) {
        return Stream.of(values())
                .filter(column -> column.usualHeader.isNamed(name))
                .findAny();
    }

    @Override
    public String toString() {
        return usualHeader.name;
    }
}
