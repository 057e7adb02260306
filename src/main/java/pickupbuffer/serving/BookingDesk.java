package pickupbuffer.serving;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import pickupbuffer.avro.Answer;
import pickupbuffer.avro.Booking;
import pickupbuffer.avro.Served;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.text.Masking;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.time.DateReader;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Times;

/** Reads bookings as people type them, and answers them from one published date. It is thread-safe. */
public final class BookingDesk {
    final Lookup lookup;
    private final Airports airports;
    private final LocalDate asOf;

    private final DateReader dates = new DateReader(false);

    public BookingDesk(PublishedLookup source) throws IOException {
        lookup = source.read();
        airports = source.config.airports;
        asOf = source.published.asOf;
    }

    /**
     * A cell that cannot be read counts as empty. It is masked in the answer, and its column is added to the list. The
     * order of day and month is asked for only if the date does not show it.
     */
    public Answer answer(Booking booking, Supplier<Optional<DateOrder>> order, List<String> unreadable) {
        Cell flight = Cell.of(booking.getFlightNumber());
        Cell origin = Cell.of(booking.getOrigin());
        Cell destination = Cell.of(booking.getDestination());
        Cell date = booking.getDate() == null ? new Cell() : dates.read(booking.getDate(), order);

        long number = Airlines.published(FlightNumber.parse(flight));
        int given = origin.isEmpty() ? AirportCode.NONE : airports.published(AirportCode.parse(origin));
        Airports.Airport airport = destination.isEmpty() ? null : airports.find(AirportCode.parse(destination));
        int to = airport == null ? AirportCode.NONE : airport.code;
        LocalDate day = date.isEmpty() || date.kind() == Cell.Kind.TEXT ? asOf : dayOf(date, airport);

        int from = lookup.originOf(new Target(number, given, to, null), airports.find(given) != null);
        boolean hasKind = from != AirportCode.NONE && airport != null;
        Boolean kind = hasKind ? airports.isInternational(from, to) : null;
        Served row = lookup.recommend(new Target(number, from, to, kind), day.toEpochDay());
        return new Answer(
                shown(
                        "flight_number",
                        flight,
                        number == FlightNumber.NONE ? null : FlightNumber.text(number),
                        unreadable),
                shown("origin", origin, given == AirportCode.NONE ? null : AirportCode.text(given), unreadable),
                shown("destination", destination, airport == null ? null : airport.row.getCode(), unreadable),
                shown("date", date, date.kind() == Cell.Kind.TEXT ? null : day.toString(), unreadable),
                row.getRecommendedMinutes(),
                row.getSource(),
                row.getMeasure(),
                row.getNote(),
                row.getFigureMinutes(),
                row.getLeadMinutes(),
                asOf.toString(),
                unreadable.isEmpty() ? null : unreadable.get(0));
    }

    private static String shown(String column, Cell typed, String understood, List<String> unreadable) {
        if (understood != null || typed.isEmpty()) {
            return understood;
        }
        unreadable.add(column);
        return Masking.ofColumn(column, typed);
    }

    /** An instant gives the date at the destination. */
    private LocalDate dayOf(Cell time, Airports.Airport destination) {
        long reading = time.seconds();
        if (destination != null && (time.kind() == Cell.Kind.INSTANT || time.kind() == Cell.Kind.UNSURE_INSTANT)) {
            // A ZoneClock caches its offsets, and is not thread-safe.
            synchronized (airports) {
                reading = destination.clock().reading(reading);
            }
        }
        return LocalDate.ofEpochDay(Times.day(reading));
    }
}
