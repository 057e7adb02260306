package pickupbuffer.common.csv;

import java.io.IOException;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** A text file's column names, its dialect, and how many lines come before its rows. */
public final class Header {
    private static final int MAX_TITLE_RECORDS = 100;
    /** Every row of data has a time or a number in it, and hardly any header has. */
    private static final Pattern DATA = Pattern.compile("\\d{3}|\\d\\D\\d|[A-Z]\\d|@");

    private static final Pattern IGNORED_IN_NAMES = Pattern.compile("[\\s\\p{Z}\\p{Cf}_-]");

    public final Dialect dialect;
    public final List<String> names;
    public final long lines;

    private Header(Dialect dialect, List<String> names, long lines) {
        this.dialect = dialect;
        this.names = names;
        this.lines = lines;
    }

    /** For text that is read a line at a time, after these. */
    public static Header ofLines(int headerLines) {
        return new Header(Dialect.LINES, Collections.emptyList(), headerLines);
    }

    /** False if these may be a row that was taken for the header, and so hold a passenger's details. */
    public static boolean lookLikeNames(List<String> names) {
        return names.size() > 2
                && names.stream().skip(1).noneMatch(String::isEmpty)
                && names.stream().noneMatch(name -> DATA.matcher(name).find());
    }

    /** Two names are the same if they differ only in case, spaces, {@code _} or {@code -}. */
    public static String plainName(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return IGNORED_IN_NAMES.matcher(plain).replaceAll("");
    }

    /**
     * Finds the first record that lacks no column, in any dialect. If there is none, gives the one that comes
     * nearest, so that the caller can say what it lacks.
     */
    public static Header find(String head, boolean quotes, ToIntFunction<List<String>> columnsLacking) {
        Header best = new Header(Dialect.COMMA, Collections.emptyList(), 0);
        int fewestLacking = Integer.MAX_VALUE;
        for (Dialect dialect : Dialect.all(quotes)) {
            for (Header candidate : firstRecords(head, dialect)) {
                int lacking = columnsLacking.applyAsInt(candidate.names);
                if (lacking == 0) {
                    return candidate;
                }
                if (lacking < fewestLacking
                        || (lacking == fewestLacking && candidate.names.size() > best.names.size())) {
                    best = candidate;
                    fewestLacking = lacking;
                }
            }
        }
        return best;
    }

    /** For a file with no header: the dialect in which most of its first records have as many cells as names. */
    public static Optional<Header> fit(String head, boolean quotes, List<String> names) {
        Header best = null;
        long mostFitting = 0;
        for (Dialect dialect : Dialect.all(quotes)) {
            long fitting = firstRecords(head, dialect).stream()
                    .filter(record -> record.fills(names.size()))
                    .count();
            if (fitting > mostFitting) {
                best = new Header(dialect, names, 0);
                mostFitting = fitting;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The columns up to the last that has a name. */
    public int width() {
        int width = names.size();
        while (width > 0 && names.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    /** The most cells that a row may have. Some writers end every row with a separator, as the first rows show. */
    public int usualWidth(String head, int width) {
        return firstRecords(head, dialect).stream()
                .filter(row -> row.lines > lines && row.fills(width))
                .mapToInt(row -> row.names.size())
                .min()
                .orElse(Math.max(width, names.size()));
    }

    private boolean fills(int columns) {
        return names.size() >= columns && width() <= columns;
    }

    private static List<Header> firstRecords(String head, Dialect dialect) {
        List<Header> found = new ArrayList<>();
        if (head.indexOf(dialect.separator) < 0 && dialect.separator != ',') {
            return found;
        }
        CsvRecords records = new CsvRecords(new StringReader(head), dialect);
        try {
            while (found.size() <= MAX_TITLE_RECORDS && records.next()) {
                if (!records.isBlankFrom(0)) {
                    found.add(new Header(dialect, records.texts(), records.linesRead()));
                }
            }
            return found;
        } catch (IOException wrongDialectOrCutShort) {
            return found;
        }
    }
}
