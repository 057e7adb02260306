package pickupbuffer.input.files;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import pickupbuffer.csv.Header;

/** A folder named {@code column=value}, as Hive and Spark write them. */
final class Partition {
    private static final Pattern DATE =
            Pattern.compile("(\\d{4})(?:[-_/]?(\\d\\d)(?:[-_/]?(\\d\\d)(?:\\d\\d|[ T_-].*)?)?)?");

    final String value;
    private final String column;

    private Partition(String column, String value) {
        this.column = column;
        this.value = value.equals("__HIVE_DEFAULT_PARTITION__") ? "" : value;
    }

    static Optional<Partition> of(Path folder) {
        String[] sides = folder.getName().split("=", 2);
        return sides.length == 2 ? Optional.of(new Partition(sides[0], unescape(sides[1]))) : Optional.empty();
    }

    boolean isNamed(String name) {
        return Header.plainName(column).equals(Header.plainName(name));
    }

    /** False for a value that is no year, month or date: such a folder is read. */
    boolean endsBefore(LocalDate day) {
        Matcher date = DATE.matcher(value);
        if (!date.matches() || !value.startsWith("20")) {
            return false;
        }
        try {
            YearMonth month = YearMonth.of(
                    Integer.parseInt(date.group(1)), date.group(2) == null ? 12 : Integer.parseInt(date.group(2)));
            return (date.group(3) == null ? month.atEndOfMonth() : month.atDay(Integer.parseInt(date.group(3))))
                    .isBefore(day);
        } catch (DateTimeException notADate) {
            return false;
        }
    }

    private static String unescape(String escaped) {
        try {
            return URLDecoder.decode(escaped.replace("+", "%2B"), "UTF-8");
        } catch (IllegalArgumentException | UnsupportedEncodingException notEscaped) {
            return escaped;
        }
    }
}
