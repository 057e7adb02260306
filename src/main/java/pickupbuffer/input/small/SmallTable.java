package pickupbuffer.input.small;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.SequenceReader;
import org.apache.commons.lang3.Strings;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.input.time.DateReader;
import pickupbuffer.input.time.ParsedTime;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Times;

/** A table with a header that people keep by hand, or a list of bookings. Every mistake is named with its line. */
public final class SmallTable {
    private static final int HEAD_CHARS = 128 * 1024;

    /** A column, under any of the names that people give it. */
    public static final class Field {
        public final String name;

        /** The usual one comes first. */
        public final List<String> plainNames;

        public Field(String name, String... otherNames) {
            this.name = name;
            plainNames = Collections.unmodifiableList(Stream.concat(Stream.of(name), Stream.of(otherNames))
                    .map(Header::plainName)
                    .collect(toList()));
        }

        public boolean isNamed(String other) {
            return plainNames.contains(Header.plainName(other));
        }

        private int indexIn(List<String> header) {
            List<String> plain = header.stream().map(Header::plainName).collect(toList());
            return plain.indexOf(
                    plainNames.stream().filter(plain::contains).findFirst().orElse(null));
        }
    }

    /** One row. */
    public final class Line {
        public final long number;

        /** It has more cells than the header, most likely because some text holds a separator. */
        public final boolean isTooWide;

        private final List<String> cells;

        private Line(long number, List<String> cells, boolean isTooWide) {
            this.number = number;
            this.cells = cells;
            this.isTooWide = isTooWide;
        }

        /** In a line that is too wide, any cell but the first may belong to an earlier column. */
        public boolean mayHaveSlid(Field field) {
            return isTooWide && indexOf(field) > 0;
        }

        public boolean endsBefore(Field field) {
            return indexOf(field) >= cells.size();
        }

        public String asTyped(Field field) {
            return at(indexOf(field));
        }

        /** Empty for an empty cell. The parser refuses a value with an {@link IllegalArgumentException}. */
        public <T> Optional<T> find(Field field, Function<String, T> parser) {
            return Cell.of(asTyped(field)).isEmpty() ? Optional.empty() : Optional.of(get(field, parser));
        }

        public <T> T get(Field field, Function<String, T> parser) {
            Cell cell = Cell.of(asTyped(field)).withoutFloat();
            try {
                return parser.apply(cell.toString());
            } catch (IllegalArgumentException wrong) {
                String masked = Masking.ofColumn(field.name, asTyped(field));
                throw mistake(field.name + " cannot be " + Quoting.quoted(masked) + ": " + wrong.getMessage());
            }
        }

        /** Empty for an empty cell, or a time that stands for empty. */
        public Optional<LocalDate> date(Field field) {
            return find(field, this::readDate)
                    .filter(time -> time.kind != TimeKind.EMPTY)
                    .map(time -> LocalDate.ofEpochDay(Times.epochDay(time.seconds)));
        }

        private ParsedTime readDate(String text) {
            ParsedTime date = dates.read(text, dates::learnedOrder);
            Values.require(date.kind != TimeKind.UNREADABLE, "give a date as YYYY-MM-DD");
            return date;
        }

        public UnusableInputException mistake(String what) {
            return mistakeAt(number, what);
        }

        private String at(int index) {
            return index < 0 || index >= cells.size() ? "" : cells.get(index);
        }
    }

    private final String file;
    private final Header header;
    private final Map<Field, Integer> indexes = new HashMap<>();
    private final DateReader dates = new DateReader(true);
    private final Reader content;
    private final int usualWidth;

    public SmallTable(String file, Reader text, Field... needed) {
        this.file = file;
        char[] start = new char[HEAD_CHARS];
        String head =
                Strings.CS.removeStart(new String(start, 0, Uncheck.get(() -> IOUtils.read(text, start))), "\uFEFF");
        content = new SequenceReader(new StringReader(head), text);
        header = Header.find(head, true, names -> lacking(needed, names).size());
        usualWidth = header.usualWidth(head, header.width());
        List<String> lacking = lacking(needed, header.names);
        if (!lacking.isEmpty()) {
            boolean areNames = Header.lookLikeNames(header.names) || lacking.size() < needed.length;
            String what = "the header has no column named " + String.join(" or ", lacking);
            String has = ". It has " + Quoting.quoted(String.join(", ", header.names));
            throw mistakeAt(Math.max(1, header.lines), areNames ? what + has : what);
        }
    }

    public boolean has(Field field) {
        return indexOf(field) >= 0;
    }

    /** The table can be read once. */
    public void forEach(Consumer<Line> action) {
        CsvRecords records = new CsvRecords(content, header.dialect);
        try {
            while (records.next()) {
                boolean isHeader =
                        records.line() <= header.lines || records.texts().equals(header.names);
                if (isHeader || records.isBlankFrom(0)) {
                    continue;
                }
                boolean isTooWide = records.size() > Math.max(usualWidth, header.names.size())
                        || !records.isBlankFrom(header.width());
                action.accept(new Line(records.line(), records.texts(), isTooWide));
            }
        } catch (IOException malformed) {
            throw mistakeAt(records.line(), malformed.getMessage());
        }
    }

    /** Refuses a line that is too wide. */
    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        forEach(line -> {
            if (line.isTooWide) {
                throw line.mistake("it has more cells than the header. Put quotes round text that holds a separator");
            }
            lines.add(line);
        });
        lines.forEach(line -> line.cells.forEach(dates::learn));
        return lines;
    }

    /** Passes over other columns, unless one holds only dates, airports or flights: it may limit what a line means. */
    public List<Line> linesOf(Airports airports, Field... known) {
        List<Line> lines = lines();
        Set<Integer> read = Stream.of(known).map(this::indexOf).collect(toSet());
        String names = Stream.of(known).map(field -> field.name).collect(joining(", "));
        for (int index = 0; index < header.width(); index++) {
            if (!read.contains(index) && holdsOnlyLimits(lines, index, airports)) {
                String what = "the column " + Quoting.quoted(header.names.get(index)) + " holds dates, airports or"
                        + " flight numbers, so it may limit what a line means, but it is not one of " + names;
                throw mistakeAt(header.lines, what + ". Rename or remove it");
            }
        }
        return lines;
    }

    private boolean holdsOnlyLimits(List<Line> lines, int index, Airports airports) {
        List<String> filled = lines.stream().map(line -> line.at(index)).collect(toCollection(ArrayList::new));
        filled.removeIf(text -> Cell.of(text).isEmpty());
        return !filled.isEmpty() && filled.stream().allMatch(text -> couldBeALimit(text, airports));
    }

    private boolean couldBeALimit(String text, Airports airports) {
        return airports.find(text).isPresent()
                || FlightNumber.parse(text) != FlightNumber.NONE
                || dates.read(text, () -> Optional.of(DateOrder.DAY_FIRST)).kind != TimeKind.UNREADABLE;
    }

    private int indexOf(Field field) {
        return indexes.computeIfAbsent(field, unused -> field.indexIn(header.names));
    }

    private UnusableInputException mistakeAt(long line, String what) {
        return new UnusableInputException(file + ", line " + line + ": " + what + ".");
    }

    private static List<String> lacking(Field[] needed, List<String> names) {
        Stream<Field> missing = Stream.of(needed).filter(field -> field.indexIn(names) < 0);
        return missing.map(field -> field.name).collect(toList());
    }
}
