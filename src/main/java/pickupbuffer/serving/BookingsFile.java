package pickupbuffer.serving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.small.SmallTable;
import pickupbuffer.input.small.SmallTable.Field;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.time.DateReader;

/** Reads a CSV of bookings as it comes. Of its columns, only those that can be nobody's details are handed on. */
public final class BookingsFile {
    private static final Field BOOKING_ID = new Field("booking_id");
    private static final Field ORDER_ID = new Field("order_id");
    private static final Field FLIGHT = new Field("flight_number", "flight");
    private static final Field ORIGIN = new Field("origin");
    private static final Field DESTINATION = new Field("destination", "airport");
    private static final Field DATE = new Field("date");
    private static final List<String> ANSWER_COLUMNS = Arrays.asList(
            "recommended_minutes", "source", "measure", "figure_minutes", "lead_minutes", "as_of", "unreadable");

    private final String file;
    private final Configuration conf;
    private final DateReader dates = new DateReader(false);
    private boolean datesSeen;

    public BookingsFile(String file, Configuration conf) {
        this.file = file;
        this.conf = conf;
    }

    /** The printer is given the names of the columns, and returns what takes each row. */
    public void answer(BookingDesk desk, Function<List<String>, Consumer<List<Object>>> printer) throws IOException {
        read(table -> {
            List<Field> shown = Stream.of(BOOKING_ID, ORDER_ID, FLIGHT, ORIGIN, DESTINATION, DATE)
                    .filter(table::has)
                    .collect(toList());
            Consumer<List<Object>> out =
                    printer.apply(Stream.concat(shown.stream().map(field -> field.name), ANSWER_COLUMNS.stream())
                            .collect(toList()));
            table.forEach(line -> {
                Answer answer = desk.answer(
                        line.asTyped(FLIGHT),
                        line.asTyped(ORIGIN),
                        line.asTyped(DESTINATION),
                        line.asTyped(DATE),
                        this::orderOfDates);
                List<Object> values = answer.values();
                List<Object> row = new ArrayList<>();
                for (Field field : shown) {
                    row.add(
                            answer.unreadable.contains(field.name)
                                    ? values.get(Answer.COLUMNS.indexOf(field.name))
                                    : line.asTyped(field));
                }
                ANSWER_COLUMNS.forEach(column -> row.add(values.get(Answer.COLUMNS.indexOf(column))));
                out.accept(row);
            });
        });
    }

    /** The first date that could be day or month first has the whole file read once more. A pipe cannot be. */
    private Optional<DateOrder> orderOfDates() {
        boolean isPipe = !datesSeen && new File(file).exists() && !new File(file).isFile();
        if (!datesSeen && !isPipe) {
            Uncheck.run(() -> read(table -> table.forEach(line -> dates.learn(line.asTyped(DATE)))));
        }
        datesSeen = true;
        return dates.learnedOrder();
    }

    private void read(Consumer<SmallTable> action) throws IOException {
        try (Reader text = new InputStreamReader(SmallFiles.open("--bookings", file, conf), UTF_8)) {
            action.accept(new SmallTable(Quoting.printable(file), text, FLIGHT, DESTINATION));
        }
    }
}
