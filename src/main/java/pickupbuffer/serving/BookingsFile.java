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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.Answer;
import pickupbuffer.avro.Booking;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.small.SmallTable;
import pickupbuffer.input.small.SmallTable.Field;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.time.DateReader;

/** Reads a CSV of bookings as it comes. It passes on only the columns that cannot hold personal details. */
public final class BookingsFile {
    private static final Field FLIGHT = new Field("flight_number", "flight");
    private static final Field ORIGIN = new Field("origin");
    private static final Field DESTINATION = new Field("destination", "airport");
    private static final Field DATE = new Field("date");
    private static final List<Field> COLUMNS =
            Arrays.asList(new Field("booking_id"), new Field("order_id"), FLIGHT, ORIGIN, DESTINATION, DATE);
    private static final List<String> ANSWER_COLUMNS = Arrays.asList(
            "recommended_minutes", "source", "measure", "figure_minutes", "lead_minutes", "as_of", "unreadable");

    private final String file;
    private final Configuration conf;

    /** The columns that the user has given other names. */
    private final Map<Field, Field> renamed = new LinkedHashMap<>();

    private final DateReader dates = new DateReader(false);
    private boolean datesSeen;

    /** Each renaming is OURS=THEIRS. */
    public BookingsFile(String file, List<String> renamings, Configuration conf) {
        this.file = file;
        this.conf = conf;
        for (String renaming : renamings) {
            String ours = StringUtils.substringBefore(renaming, "=");
            String theirs = StringUtils.substringAfter(renaming, "=");
            Optional<Field> column =
                    COLUMNS.stream().filter(each -> each.isNamed(ours)).findAny();
            if (!column.isPresent() || theirs.trim().isEmpty()) {
                String names = Words.list(COLUMNS.stream().map(each -> each.name));
                throw new WrongSettingException("--column takes OURS=THEIRS, where ours is one of " + names + ".");
            }
            renamed.put(column.get(), new Field(Quoting.printable(theirs)));
        }
    }

    /** The printer is given the names of the columns, and returns what takes each row. */
    public void answer(BookingDesk desk, Function<List<String>, Consumer<List<Object>>> printer, Consumer<String> warn)
            throws IOException {
        read(table -> {
            List<Field> shown = new ArrayList<>(COLUMNS);
            shown.removeIf(column -> !table.has(theirs(column)));
            if (!shown.contains(DATE) && desk.lookup.hasDatedOverrides()) {
                warn.accept("Warning: some overrides depend on the date, and the bookings have no date column, so"
                        + " each is answered for the as-of date. Give --column date=YOUR_NAME.");
            }
            Stream<String> names = Stream.concat(shown.stream().map(column -> column.name), ANSWER_COLUMNS.stream());
            Consumer<List<Object>> out = printer.apply(names.collect(toList()));
            table.forEach(line -> out.accept(answer(desk, shown, column -> line.asTyped(theirs(column)))));
        });
    }

    private List<Object> answer(BookingDesk desk, List<Field> shown, Function<Field, String> typed) {
        Booking booking =
                new Booking(typed.apply(FLIGHT), typed.apply(ORIGIN), typed.apply(DESTINATION), typed.apply(DATE));
        List<String> unreadable = new ArrayList<>();
        Answer answer = desk.answer(booking, this::orderOfDates, unreadable);
        List<Object> row = new ArrayList<>();
        shown.forEach(each -> row.add(unreadable.contains(each.name) ? answer.get(each.name) : typed.apply(each)));
        ANSWER_COLUMNS.forEach(column -> row.add(answer.get(column)));
        return row;
    }

    private Field theirs(Field ours) {
        return renamed.getOrDefault(ours, ours);
    }

    /** The first date that could be day or month first has the whole file read once more. A pipe cannot be. */
    private Optional<DateOrder> orderOfDates() {
        boolean isPipe = !datesSeen && new File(file).exists() && !new File(file).isFile();
        if (!datesSeen && !isPipe) {
            Uncheck.run(() -> read(table -> table.forEach(line -> dates.learn(line.asTyped(theirs(DATE))))));
        }
        datesSeen = true;
        return dates.learnedOrder();
    }

    private void read(Consumer<SmallTable> action) throws IOException {
        Stream<Field> needed = Stream.concat(Stream.of(FLIGHT, DESTINATION), renamed.keySet().stream());
        Field[] columns = needed.distinct().map(this::theirs).toArray(Field[]::new);
        try (Reader text = new InputStreamReader(SmallFiles.open("--bookings", file, conf), UTF_8)) {
            action.accept(new SmallTable(Quoting.printable(file), text, columns));
        }
    }
}
