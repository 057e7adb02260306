package pickupbuffer.serving;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Supplier;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.lookup.MatchKey;

/** Answers bookings from one published date. It is thread-safe. */
public final class BookingLookup {
    private final Lookup lookup;
    private final Airports airports;
    private final LocalDate asOf;
    private final BookingParser parser;

    public BookingLookup(ServedDate served) throws IOException {
        lookup = served.readLookup();
        airports = served.config.airports;
        asOf = served.published.asOf;
        parser = new BookingParser(airports, asOf);
    }

    /** For a booking on its own, whose date is unreadable if it could be day or month first. */
    public Answer answer(Booking booking) {
        return answer(booking, Optional::empty);
    }

    /** For a booking in a file, whose other dates may show the order of day and month. */
    Answer answer(Booking booking, Supplier<Optional<DateOrder>> dateOrder) {
        ParsedBooking parsed = parser.parse(booking, dateOrder);
        return new Answer(parsed, lookup.recommend(keyOf(parsed), parsed.date), asOf);
    }

    public boolean hasDatedOverrides() {
        return lookup.hasDatedOverrides();
    }

    /** Settles the origin, and from that the kind of arrival. */
    private MatchKey keyOf(ParsedBooking booking) {
        Optional<String> destination = booking.destination.map(airport -> airport.code);
        MatchKey typed = MatchKey.of(booking.flightNumber, booking.origin, destination);
        Optional<String> origin = isUsable(booking.origin, typed) ? booking.origin : lookup.usualOriginOf(typed);

        MatchKey settled = MatchKey.of(booking.flightNumber, origin, destination);
        if (origin.isPresent() && destination.isPresent()) {
            return settled.withKind(airports.kindOf(origin.get(), destination.get()));
        }
        return settled;
    }

    /** An origin such as NYC, which is no known airport and matches no row, counts as not given. */
    private boolean isUsable(Optional<String> origin, MatchKey booking) {
        return origin.isPresent() && (airports.find(origin.get()).isPresent() || lookup.knowsOriginOf(booking));
    }
}
