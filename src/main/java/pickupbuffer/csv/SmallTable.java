package pickupbuffer.csv;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.Strings;
import pickupbuffer.problem.Quoting;
import pickupbuffer.problem.UnusableInputException;

/** A hand-kept table that fits in memory, such as aliases or overrides. Every mistake is named with its line. */
public final class SmallTable {
    /** A column, under any of the names that people give it. */
    public static final class Field {
        private final List<String> names;

        public Field(String... names) {
            this.names = Arrays.asList(names);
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
            int index = indexes.computeIfAbsent(field, unused -> field.indexIn(header.names));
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
    private final List<Line> lines = new ArrayList<>();

    public SmallTable(String file, String text, Field... needed) {
        this.file = file;
        String content = Strings.CS.removeStart(text, "\uFEFF");
        header = Header.find(content, true, names -> lacking(needed, names).size());
        List<String> lacking = lacking(needed, header.names);
        if (!lacking.isEmpty()) {
            throw mistakeAt(
                    Math.max(1, header.lines),
                    "the header has no column named " + String.join(" or ", lacking) + ". It has "
                            + Quoting.quoted(String.join(", ", header.names)));
        }
        CsvRecords records = new CsvRecords(new StringReader(content), header.dialect);
        try {
            while (records.next()) {
                if (records.line() > header.lines && !records.isBlankFrom(0)) {
                    addLine(records);
                }
            }
        } catch (IOException malformed) {
            throw mistakeAt(records.line(), malformed.getMessage());
        }
    }

    public List<Line> lines() {
        return Collections.unmodifiableList(lines);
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

    private void addLine(CsvRecords records) {
        if (!records.isBlankFrom(header.width())) {
            throw mistakeAt(
                    records.line(), "it has more cells than the header. Put quotes round text that holds a separator");
        }
        lines.add(new Line(records.line(), records.texts()));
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
