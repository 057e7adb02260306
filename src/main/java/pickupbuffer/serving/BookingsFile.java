package pickupbuffer.serving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.small.SmallTable;
import pickupbuffer.input.small.SmallTable.Field;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.time.DateReader;
import pickupbuffer.serving.BookingDesk.Answer;

/** Reads a CSV of bookings as it comes. It passes on only the columns that cannot hold personal details. */
public final class BookingsFile {
    private static final List<Field> COLUMNS = Arrays.asList(
            new Field("booking_id"),
            new Field("order_id"),
            new Field("flight_number", "flight"),
            new Field("origin"),
            new Field("destination", "airport"),
            new Field("date"));
    private static final List<String> ANSWER_COLUMNS = Arrays.asList(
            "recommended_minutes", "source", "measure", "figure_minutes", "lead_minutes", "as_of", "unreadable");

    private final String file;
    private final Configuration conf;
    /** By our name for each column, the one to read. */
    private final Map<String, Field> fields = new LinkedHashMap<>();

    private final Set<String> needed = new LinkedHashSet<>(Arrays.asList("flight_number", "destination"));
    private final DateReader dates = new DateReader(false);
    private boolean datesSeen;

    /** Each renaming is OURS=THEIRS. */
    public BookingsFile(String file, List<String> renamings, Configuration conf) {
        this.file = file;
        this.conf = conf;
        COLUMNS.forEach(column -> fields.put(column.name, column));
        for (String renaming : renamings) {
            String[] sides = renaming.split("=", 2);
            String ours = COLUMNS.stream()
                    .filter(column -> sides.length == 2 && !sides[1].trim().isEmpty() && column.isNamed(sides[0]))
                    .map(column -> column.name)
                    .findAny()
                    .orElseThrow(() -> new WrongSettingException("--column takes OURS=THEIRS, where ours is one of "
                            + String.join(", ", fields.keySet()) + "."));
            fields.put(ours, new Field(Quoting.printable(sides[1])));
            needed.add(ours);
        }
    }

    /** The printer is given the names of the columns, and returns what takes each row. */
    public void answer(BookingDesk desk, Function<List<String>, Consumer<List<Object>>> printer, Consumer<String> warn)
            throws IOException {
        read(table -> {
            List<String> shown = fields.keySet().stream()
                    .filter(name -> table.has(fields.get(name)))
                    .collect(toList());
            if (!shown.contains("date") && desk.hasDatedOverrides()) {
                warn.accept(
                        "Warning: some overrides depend on the date, and the bookings have no date column, so each is"
                                + " answered for the as-of date. Give --column date=YOUR_NAME.");
            }
            Consumer<List<Object>> out = printer.apply(
                    Stream.concat(shown.stream(), ANSWER_COLUMNS.stream()).collect(toList()));
            table.forEach(line -> {
                UnaryOperator<String> typed = name -> line.asTyped(fields.get(name));
                String[] cells = Answer.BOOKING.stream().map(typed).toArray(String[]::new);
                Answer answer = desk.answer(cells[0], cells[1], cells[2], cells[3], this::orderOfDates);
                List<Object> values = answer.values();
                Function<String, Object> value = column -> values.get(Answer.COLUMNS.indexOf(column));
                List<Object> row = new ArrayList<>();
                shown.forEach(
                        name -> row.add(answer.unreadable.contains(name) ? value.apply(name) : typed.apply(name)));
                ANSWER_COLUMNS.forEach(column -> row.add(value.apply(column)));
                out.accept(row);
            });
        });
    }

    /** The first date that could be day or month first has the whole file read once more. A pipe cannot be. */
    private Optional<DateOrder> orderOfDates() {
        boolean isPipe = !datesSeen && new File(file).exists() && !new File(file).isFile();
        if (!datesSeen && !isPipe) {
            Uncheck.run(() -> read(table -> table.forEach(line -> dates.learn(line.asTyped(fields.get("date"))))));
        }
        datesSeen = true;
        return dates.learnedOrder();
    }

    private void read(Consumer<SmallTable> action) throws IOException {
        try (Reader text = new InputStreamReader(SmallFiles.open("--bookings", file, conf), UTF_8)) {
            Field[] wanted = needed.stream().map(fields::get).toArray(Field[]::new);
            action.accept(new SmallTable(Quoting.printable(file), text, wanted));
        }
    }
}
