package pickupbuffer.analysis;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.Reader;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import pickupbuffer.common.csv.SmallTable;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.time.DateOrderClues;
import pickupbuffer.input.time.TimeParser;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Times;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.Recommendation;
import pickupbuffer.serving.Target;

/** Reads a CSV of bookings as it comes. Of its columns, only those that can be nobody's details are handed on. */
public final class Bookings {
    private static final int HEAD_CHARS = 128 * 1024;
    private static final SmallTable.Field BOOKING_ID = new SmallTable.Field("booking_id");
    private static final SmallTable.Field ORDER_ID = new SmallTable.Field("order_id");
    private static final SmallTable.Field FLIGHT = new SmallTable.Field("flight_number", "flight");
    private static final SmallTable.Field ORIGIN = new SmallTable.Field("origin");
    private static final SmallTable.Field DESTINATION = new SmallTable.Field("destination", "airport");
    private static final SmallTable.Field DATE = new SmallTable.Field("date");

    /** Takes a booking's answer, with its cells in the order of {@link #columns}. */
    public interface Answers {
        void accept(List<String> cells, Recommendation served);
    }

    private final SmallTable table;
    private final List<SmallTable.Field> shown;
    private final Cell cell = new Cell();
    private final List<TimeParser> dateReaders = Stream.of(DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST)
            .map(order -> new TimeParser(order, true, new DateOrderClues(), () -> ""))
            .collect(toList());

    public Bookings(String file, Reader text) throws IOException {
        char[] head = new char[HEAD_CHARS];
        table = new SmallTable(file, new String(head, 0, IOUtils.read(text, head)), text, FLIGHT, DESTINATION);
        shown = Stream.of(BOOKING_ID, ORDER_ID, FLIGHT, ORIGIN, DESTINATION, DATE)
                .filter(table::has)
                .collect(toList());
    }

    public List<String> columns() {
        return shown.stream().map(SmallTable.Field::name).collect(toList());
    }

    public void answer(PublishedLookup source, Answers answers) throws IOException {
        Lookup lookup = source.read();
        table.forEach(line -> {
            Target booking =
                    Target.of(text(line, FLIGHT), text(line, ORIGIN), text(line, DESTINATION), source.config.airports);
            Recommendation served = lookup.recommend(booking, day(line).orElse(source.asOf()));
            answers.accept(shown.stream().map(field -> shown(line, field)).collect(toList()), served);
        });
    }

    private String text(SmallTable.Line line, SmallTable.Field field) {
        cell.setText(line.text(field));
        return cell.isEmpty() ? "" : cell.toString();
    }

    /** A code that cannot be read may be anything. */
    private String shown(SmallTable.Line line, SmallTable.Field field) {
        String text = text(line, field);
        boolean unread = field == FLIGHT
                ? FlightNumber.parse(text) == FlightNumber.NONE
                : (field == ORIGIN || field == DESTINATION) && AirportCode.parse(text) == AirportCode.NONE;
        return unread ? Masking.of(line.text(field)) : line.text(field);
    }

    /** The day as it is written, whatever time and offset follow it. */
    private OptionalLong day(SmallTable.Line line) {
        Set<Long> days = new HashSet<>();
        for (TimeParser reader : dateReaders) {
            cell.setText(line.text(DATE));
            reader.read(cell);
            if (cell.isEmpty()) {
                return OptionalLong.empty();
            }
            if (cell.kind() != Cell.Kind.TEXT) {
                days.add(Times.day(cell.seconds()));
            }
        }
        if (days.size() != 1) {
            throw line.mistake("the date " + Quoting.quoted(Masking.of(line.text(DATE)))
                    + (days.isEmpty() ? " cannot be read" : " could be day or month first")
                    + ". Write it as YYYY-MM-DD");
        }
        return OptionalLong.of(days.iterator().next());
    }
}
