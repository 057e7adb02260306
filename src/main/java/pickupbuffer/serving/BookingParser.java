package pickupbuffer.serving;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airport;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.text.Masking;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.input.time.DateReader;
import pickupbuffer.input.time.ParsedTime;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Times;

/** Reads bookings as people type them, with the codes of one run. It is thread-safe. */
final class BookingParser {
    /** An epoch, or a phone number that has slid into the date's cell. */
    private static final Pattern LONG_NUMBER = Pattern.compile("[\\s\\p{Z}]*[+-]?\\p{N}{9}");

    /** An epoch is believed only if it is within this many years of the as-of date. */
    private static final int MAX_YEARS_AWAY = 2;

    private final Airports airports;
    private final LocalDate asOf;
    private final DateReader dates = new DateReader(false);

    BookingParser(Airports airports, LocalDate asOf) {
        this.airports = airports;
        this.asOf = asOf;
    }

    /** The order of day and month is asked for only if the date does not show it. */
    ParsedBooking parse(Booking booking, Supplier<Optional<DateOrder>> dateOrder) {
        Map<BookingField, String> unreadable = new EnumMap<>(BookingField.class);
        Optional<String> number = read(booking, BookingField.FLIGHT_NUMBER, BookingParser::flightNumber, unreadable);
        Optional<String> origin = read(booking, BookingField.ORIGIN, this::airportCode, unreadable);
        Optional<Airport> destination =
                read(booking, BookingField.DESTINATION, text -> airports.find(airports.withoutWords(text)), unreadable);
        Optional<LocalDate> date =
                read(booking, BookingField.DATE, text -> date(text, destination, dateOrder), unreadable);
        return new ParsedBooking(number, origin, destination, date.orElse(asOf), unreadable);
    }

    /**
     * Whether a cell that was read may still hold a passenger's details: a name among the words around a code, or a
     * phone number that passes for an epoch.
     */
    static boolean mayHoldDetails(BookingField field, String typed) {
        String text = Cell.of(typed).toString();
        switch (field) {
            case FLIGHT_NUMBER:
                return FlightNumber.parse(text) == FlightNumber.NONE;
            case ORIGIN:
            case DESTINATION:
                return AirportCode.parse(text) == AirportCode.NONE;
            case DATE:
                return isLongNumber(text);
        }
        throw new AssertionError(field);
    }

    private static boolean isLongNumber(String date) {
        return LONG_NUMBER.matcher(date).lookingAt();
    }

    /** A cell that is filled, and that the parser makes nothing of, is noted as unreadable. */
    private static <T> Optional<T> read(
            Booking booking,
            BookingField field,
            Function<String, Optional<T>> parser,
            Map<BookingField, String> unreadable) {
        Cell cell = Cell.of(booking.typed(field));
        boolean trusted = !booking.isUnreadable(field);
        if (trusted && cell.isEmpty()) {
            return Optional.empty();
        }
        Optional<T> value = trusted ? parser.apply(cell.toString()) : Optional.empty();
        if (!value.isPresent()) {
            unreadable.put(field, Masking.ofColumn(field.toString(), cell.text));
        }
        return value;
    }

    private static Optional<String> flightNumber(String text) {
        long number = Airlines.published(FlightNumber.findIn(text));
        return number == FlightNumber.NONE ? Optional.empty() : Optional.of(FlightNumber.text(number));
    }

    private Optional<String> airportCode(String text) {
        int code = airports.published(AirportCode.parse(airports.withoutWords(text)));
        return code == AirportCode.NONE ? Optional.empty() : Optional.of(AirportCode.text(code));
    }

    /** An instant gives the date at the destination, and a time that stands for empty gives the as-of date. */
    private Optional<LocalDate> date(String text, Optional<Airport> destination, Supplier<Optional<DateOrder>> order) {
        ParsedTime time = dates.read(text, order);
        if (time.kind == TimeKind.EMPTY) {
            return isLongNumber(text) ? Optional.empty() : Optional.of(asOf);
        }
        if (time.kind == TimeKind.UNREADABLE) {
            return Optional.empty();
        }
        long localSeconds = time.seconds;
        boolean isInstant = time.kind == TimeKind.INSTANT || time.kind == TimeKind.UNSURE_INSTANT;
        if (isInstant && destination.isPresent()) {
            localSeconds = destination.get().clock().localSeconds(time.seconds);
        }
        LocalDate date = LocalDate.ofEpochDay(Times.epochDay(localSeconds));
        boolean isFarAway = Math.abs(ChronoUnit.YEARS.between(asOf, date)) >= MAX_YEARS_AWAY;
        return isFarAway && isLongNumber(text) ? Optional.empty() : Optional.of(date);
    }
}
