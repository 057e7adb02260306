package pickupbuffer.serving;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.common.Lists;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.small.SmallTable;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.time.DateReader;
import pickupbuffer.output.Records;

/** Reads a CSV of bookings as it comes, and answers each row. */
public final class BookingsFile {
    /** Takes the columns that the file has, and its answered rows, which can be visited once. */
    public interface Printer {
        void print(List<BookingColumn> columns, Records<AnsweredRow> rows) throws IOException;
    }

    /** One row and its answer. */
    public static final class AnsweredRow {
        private final Map<BookingColumn, String> typed;
        public final Answer answer;

        private AnsweredRow(Map<BookingColumn, String> typed, Answer answer) {
            this.typed = Collections.unmodifiableMap(new EnumMap<>(typed));
            this.answer = answer;
        }

        /** The cell as it was typed. It is masked if it could not be read, and as understood if it holds more. */
        public String cell(BookingColumn column) {
            String asTyped = typed.get(column);
            Optional<String> masked = column.field.map(answer.booking.unreadable::get);
            return masked.orElseGet(() -> column.field
                    .filter(field -> BookingParser.mayHoldDetails(field, asTyped))
                    .flatMap(answer.booking::shown)
                    .orElse(asTyped));
        }
    }

    private final String file;
    private final Configuration conf;

    /** The columns that the user has given other names. */
    private final Map<BookingColumn, SmallTable.Field> renamed = new LinkedHashMap<>();

    private final DateReader dates = new DateReader(false);
    private boolean datesSeen;

    /** Each renaming is OURS=THEIRS. */
    public BookingsFile(String file, List<String> renamings, Configuration conf) {
        this.file = file;
        this.conf = conf;
        for (String renaming : renamings) {
            Optional<BookingColumn> ours = BookingColumn.named(StringUtils.substringBefore(renaming, "="));
            String theirs = StringUtils.substringAfter(renaming, "=");
            if (!ours.isPresent() || theirs.trim().isEmpty()) {
                throw new WrongSettingException("--column takes OURS=THEIRS, where ours is one of "
                        + Words.list(Stream.of(BookingColumn.values())) + ".");
            }
            renamed.put(ours.get(), new SmallTable.Field(Quoting.printable(theirs)));
        }
    }

    public void answer(BookingLookup lookup, Printer printer) throws IOException {
        read(table -> {
            List<BookingColumn> present =
                    Lists.filter(Arrays.asList(BookingColumn.values()), column -> table.has(header(column)));
            Records<SmallTable.Line> lines = table::forEach;
            printer.print(present, lines.map(line -> answer(line, present, lookup)));
        });
    }

    private AnsweredRow answer(SmallTable.Line line, List<BookingColumn> columns, BookingLookup lookup) {
        Map<BookingColumn, String> typed = new EnumMap<>(BookingColumn.class);
        Map<BookingField, String> cells = new EnumMap<>(BookingField.class);
        for (BookingColumn column : columns) {
            String cell = line.asTyped(header(column));
            boolean mayHaveSlid = line.mayHaveSlid(header(column));
            typed.put(column, mayHaveSlid ? Masking.of(cell) : cell);
            column.field.ifPresent(field -> cells.put(field, cell));
        }
        Booking booking = new Booking(cells);
        if (line.isTooWide) {
            booking = booking.withUnreadable(cells.keySet());
        } else if (line.endsBefore(header(BookingColumn.DESTINATION))) {
            booking = booking.withUnreadable(EnumSet.of(BookingField.DESTINATION));
        }
        return new AnsweredRow(typed, lookup.answer(booking, this::orderOfDates));
    }

    private SmallTable.Field header(BookingColumn column) {
        return renamed.getOrDefault(column, column.usualHeader);
    }

    /** The first date that could be day or month first has the whole file read once more. A pipe cannot be. */
    private Optional<DateOrder> orderOfDates() {
        if (!datesSeen && !isPipe()) {
            Uncheck.run(() -> read(table -> table.forEach(this::learnDate)));
        }
        datesSeen = true;
        return dates.learnedOrder();
    }

    private void learnDate(SmallTable.Line line) {
        if (!line.isTooWide) {
            dates.learn(line.asTyped(header(BookingColumn.DATE)));
        }
    }

    private boolean isPipe() {
        return new File(file).exists() && !new File(file).isFile();
    }

    private void read(IOConsumer<SmallTable> action) throws IOException {
        Set<BookingColumn> needed = EnumSet.of(BookingColumn.FLIGHT_NUMBER, BookingColumn.DESTINATION);
        needed.addAll(renamed.keySet());
        SmallTable.Field[] headers = needed.stream().map(this::header).toArray(SmallTable.Field[]::new);
        try (Reader text = new InputStreamReader(SmallFiles.open("--bookings", file, conf), UTF_8)) {
            action.accept(new SmallTable(Quoting.printable(file), text, headers));
        }
    }
}
