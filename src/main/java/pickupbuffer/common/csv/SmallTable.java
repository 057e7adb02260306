package pickupbuffer.common.csv;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.input.SequenceReader;
import org.apache.commons.lang3.Strings;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Quoting;

/** A hand-kept table, such as aliases or overrides, or a list of bookings. Every mistake is named with its line. */
public final class SmallTable {
    /** A column, under any of the names that people give it. */
    public static final class Field {
        private final List<String> names;

        public Field(String... names) {
            this.names = Arrays.asList(names);
        }

        public String name() {
            return names.get(0);
        }

        private int indexIn(List<String> header) {
            List<String> plain = header.stream().map(Header::plainName).collect(toList());
            return names.stream()
                    .mapToInt(name -> plain.indexOf(Header.plainName(name)))
                    .filter(index -> index >= 0)
                    .findFirst()
                    .orElse(-1);
        }
    }

    /** One row. */
    public final class Line {
        private final long number;
        private final List<String> cells;

        private Line(long number, List<String> cells) {
            this.number = number;
            this.cells = cells;
        }

        public long number() {
            return number;
        }

        public String text(Field field) {
            int index = indexOf(field);
            return index < 0 || index >= cells.size() ? "" : cells.get(index);
        }

        /** The parser refuses a value with an {@link IllegalArgumentException} that says what it should be. */
        public <T> T get(Field field, Function<String, T> parser) {
            try {
                return parser.apply(text(field));
            } catch (IllegalArgumentException wrong) {
                throw mistake(
                        field.names.get(0) + " cannot be " + Quoting.quoted(text(field)) + ": " + wrong.getMessage());
            }
        }

        public <T> Optional<T> find(Field field, Function<String, T> parser) {
            return text(field).isEmpty() ? Optional.empty() : Optional.of(get(field, parser));
        }

        public UnusableInputException mistake(String what) {
            return mistakeAt(number, what);
        }
    }

    private final String file;
    private final Header header;
    private final Map<Field, Integer> indexes = new HashMap<>();
    private final Reader content;
    private final int usualWidth;

    public SmallTable(String file, String text, Field... needed) {
        this(file, text, new StringReader(""), needed);
    }

    /** For a long table: its start, which must hold the header, and then the rest. */
    public SmallTable(String file, String start, Reader rest, Field... needed) {
        this.file = file;
        String head = Strings.CS.removeStart(start, "\uFEFF");
        content = new SequenceReader(new StringReader(head), rest);
        header = Header.find(head, true, names -> lacking(needed, names).size());
        usualWidth = header.usualWidth(head, header.width());
        List<String> lacking = lacking(needed, header.names);
        if (!lacking.isEmpty()) {
            throw mistakeAt(
                    Math.max(1, header.lines),
                    "the header has no column named " + String.join(" or ", lacking)
                            + (Header.lookLikeNames(header.names) || lacking.size() < needed.length
                                    ? ". It has " + Quoting.quoted(String.join(", ", header.names))
                                    : ""));
        }
    }

    public boolean has(Field field) {
        return indexOf(field) >= 0;
    }

    /** It can be read once. */
    public void forEach(Consumer<Line> action) {
        CsvRecords records = new CsvRecords(content, header.dialect);
        try {
            while (records.next()) {
                if (records.line() > header.lines && !records.isBlankFrom(0)) {
                    action.accept(lineOf(records));
                }
            }
        } catch (IOException malformed) {
            throw mistakeAt(records.line(), malformed.getMessage());
        }
    }

    public List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        forEach(lines::add);
        return lines;
    }

    /** Where a misspelled optional column would silently change the meaning, no other column is allowed. */
    public SmallTable allowingOnly(Field... known) {
        Set<Integer> taken =
                Arrays.stream(known).map(field -> field.indexIn(header.names)).collect(Collectors.toSet());
        for (int index = 0; index < header.names.size(); index++) {
            if (!taken.contains(index) && !header.names.get(index).isEmpty()) {
                throw mistakeAt(
                        header.lines,
                        "the column " + Quoting.quoted(header.names.get(index)) + " is not one of "
                                + Arrays.stream(known)
                                        .map(field -> field.names.get(0))
                                        .collect(joining(", ")) + ". Rename or remove it");
            }
        }
        return this;
    }

    private int indexOf(Field field) {
        return indexes.computeIfAbsent(field, unused -> field.indexIn(header.names));
    }

    private Line lineOf(CsvRecords records) {
        if (records.size() > Math.max(usualWidth, header.names.size()) || !records.isBlankFrom(header.width())) {
            throw mistakeAt(
                    records.line(), "it has more cells than the header. Put quotes round text that holds a separator");
        }
        return new Line(records.line(), records.texts());
    }

    private UnusableInputException mistakeAt(long line, String what) {
        return new UnusableInputException(file + ", line " + line + ": " + what + ".");
    }

    private static List<String> lacking(Field[] needed, List<String> names) {
        return Arrays.stream(needed)
                .filter(field -> field.indexIn(names) < 0)
                .map(field -> field.names.get(0))
                .collect(toList());
    }
}
