package pickupbuffer.serving;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
    private final Lookup lookup;
    private final Airports airports;
    private final LocalDate asOf;

    private final DateReader dates = new DateReader(false);

    public BookingDesk(PublishedLookup source) throws IOException {
        lookup = source.read();
        airports = source.config.airports;
        asOf = source.published.asOf;
    }

    public boolean hasDatedOverrides() {
        return lookup.hasDatedRows();
    }

    /** For a single request, where nothing else can show the order of day and month. */
    public Answer answer(String flight, String origin, String destination, String date) {
        return answer(flight, origin, destination, date, Optional::empty);
    }

    /** A cell may be null. One that cannot be read counts as empty, and is named in the answer. */
    public Answer answer(
            String flight, String origin, String destination, String date, Supplier<Optional<DateOrder>> order) {
        Answer answer = new Answer();
        Cell cell = Cell.of(Objects.toString(flight, ""));
        long number = Airlines.published(FlightNumber.parse(cell));
        answer.set(0, cell, number == FlightNumber.NONE ? null : FlightNumber.text(number));

        cell = Cell.of(Objects.toString(origin, ""));
        int from = cell.isEmpty() ? AirportCode.NONE : airports.published(AirportCode.parse(cell));
        answer.set(1, cell, from == AirportCode.NONE ? null : AirportCode.text(from));

        cell = Cell.of(Objects.toString(destination, ""));
        Airports.Airport airport = cell.isEmpty() ? null : airports.find(AirportCode.parse(cell));
        int to = airport == null ? AirportCode.NONE : airport.code;
        answer.set(2, cell, airport == null ? null : airport.row.getCode());

        cell = date == null ? new Cell() : dates.read(date, order);
        LocalDate day = cell.isEmpty() || cell.kind() == Cell.Kind.TEXT ? asOf : dayOf(cell, airport);
        answer.set(3, cell, cell.kind() == Cell.Kind.TEXT ? null : day.toString());

        from = lookup.originOf(new Target(number, from, to, null), airports.find(from) != null);
        boolean hasKind = from != AirportCode.NONE && airport != null;
        Boolean international = hasKind ? airports.isInternational(from, to) : null;
        answer.served = lookup.recommend(new Target(number, from, to, international), day.toEpochDay());
        answer.asOf = asOf.toString();
        return answer;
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

    /** A booking as it was understood, with its answer. A cell that could not be read is masked. */
    public static final class Answer {
        public static final List<String> BOOKING =
                Collections.unmodifiableList(Arrays.asList("flight_number", "origin", "destination", "date"));

        /** The names of {@link #values}. */
        public static final List<String> COLUMNS = Stream.of(
                        BOOKING, Recommendation.COLUMNS, Arrays.asList("as_of", "unreadable"))
                .flatMap(List::stream)
                .collect(toList());

        /** The booking's flight number, origin, destination and date. Null where it is empty. */
        public final String[] cells = new String[BOOKING.size()];

        /** The names of the columns that were filled but could not be read, in their order. */
        public final List<String> unreadable = new ArrayList<>(0);

        public Recommendation served;
        public String asOf;

        public List<Object> values() {
            List<Object> values = new ArrayList<>(Arrays.asList(cells));
            values.addAll(served.values());
            Collections.addAll(values, asOf, unreadable.isEmpty() ? null : unreadable.get(0));
            return values;
        }

        /** Records what a cell was read as, or null if it could not be read. */
        void set(int column, Cell typed, String understood) {
            cells[column] = understood;
            if (understood == null && !typed.isEmpty()) {
                unreadable.add(COLUMNS.get(column));
                cells[column] = Masking.ofColumn(COLUMNS.get(column), typed);
            }
        }
    }
}
