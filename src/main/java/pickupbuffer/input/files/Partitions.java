package pickupbuffer.input.files;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.csv.Header;
import pickupbuffer.input.catalog.NamedTable;
import pickupbuffer.rules.Window;

/** Folders named {@code column=value}, as Hive and Spark write them. */
final class Partitions {
    private static final Pattern DATE = Pattern.compile(
            "(20\\d\\d)(?:[-_/]?(\\d\\d|(?<=\\D)\\d)(?:[-_/]?(\\d\\d|(?<=\\D)\\d)(?:\\d{2,6}|[ T_-].*)?)?)?");

    private Partitions() {}

    static Optional<PartitionValue> of(Path folder) {
        String[] sides = folder.getName().split("=", 2);
        if (sides.length < 2 || sides[0].isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(NamedTable.partitionValue(sides[0], unescape(sides[1])));
    }

    /** Those of this folder and of the unbroken run of such folders above it, nearest first. */
    static List<PartitionValue> ending(Path folder) {
        List<PartitionValue> run = new ArrayList<>();
        for (Path each = folder; each != null && of(each).isPresent(); each = each.getParent()) {
            run.add(of(each).get());
        }
        return run;
    }

    /** These, with a folder below them. */
    static List<PartitionValue> into(Path folder, List<PartitionValue> above) {
        List<PartitionValue> all = new ArrayList<>(above);
        of(folder).ifPresent(partition -> all.add(0, partition));
        return all;
    }

    static Optional<String> valueOf(Optional<String> column, List<PartitionValue> partitions) {
        return column.map(Header::plainName)
                .flatMap(name -> partitions.stream()
                        .filter(partition ->
                                Header.plainName(partition.getColumn()).equals(name))
                        .findFirst())
                .map(PartitionValue::getValue);
    }

    /** The days of a value that is a year, a month or a date. */
    static Optional<Window> days(String value) {
        Matcher date = DATE.matcher(value);
        if (!date.matches()) {
            return Optional.empty();
        }
        try {
            LocalDate first = LocalDate.of(Integer.parseInt(date.group(1)), part(date, 2), part(date, 3));
            LocalDate next =
                    date.group(3) != null ? first.plusDays(1) : first.plusMonths(date.group(2) != null ? 1 : 12);
            return Optional.of(new Window(first.toEpochDay(), next.toEpochDay() - 1));
        } catch (DateTimeException notADate) {
            return Optional.empty();
        }
    }

    private static int part(Matcher date, int group) {
        return date.group(group) == null ? 1 : Integer.parseInt(date.group(group));
    }

    private static String unescape(String escaped) {
        try {
            return URLDecoder.decode(escaped.replace("+", "%2B"), "UTF-8");
        } catch (IllegalArgumentException | UnsupportedEncodingException notEscaped) {
            return escaped;
        }
    }
}
