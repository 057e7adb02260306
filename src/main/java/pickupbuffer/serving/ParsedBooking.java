package pickupbuffer.serving;

import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.common.reference.Airport;

/** A booking, as it was understood. A cell that could not be read counts as not given. */
public final class ParsedBooking {
    /** This and the airports are under their published codes. */
    public final Optional<String> flightNumber;

    /** It need not be a known airport. */
    public final Optional<String> origin;

    public final Optional<Airport> destination;

    /** At the destination. The as-of date if the booking has none. */
    public final LocalDate date;

    /** The cells that could not be read, masked, in the order of the fields. */
    public final Map<BookingField, String> unreadable;

    ParsedBooking(
            Optional<String> flightNumber,
            Optional<String> origin,
            Optional<Airport> destination,
            LocalDate date,
            Map<BookingField, String> unreadable) {
        this.flightNumber = flightNumber;
        this.origin = origin;
        this.destination = destination;
        this.date = date;
        this.unreadable = Collections.unmodifiableMap(new LinkedHashMap<>(unreadable));
    }

    public Optional<BookingField> firstUnreadable() {
        return unreadable.keySet().stream().findFirst();
    }

    /** What an answer shows for a cell: its value as understood, or its masked text. Empty if it was not given. */
    public Optional<String> shown(BookingField field) {
        if (unreadable.containsKey(field)) {
            return Optional.of(unreadable.get(field)).filter(masked -> !masked.isEmpty());
        }
        switch (field) {
            case FLIGHT_NUMBER:
                return flightNumber;
            case ORIGIN:
                return origin;
            case DESTINATION:
                return destination.map(airport -> airport.code);
            case DATE:
                return Optional.of(date.toString());
        }
        throw new AssertionError(field);
    }
}
