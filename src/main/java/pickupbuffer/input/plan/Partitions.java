package pickupbuffer.input.plan;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.PartitionValue;
import pickupbuffer.common.csv.Header;
import pickupbuffer.rules.Window;

/** Folders named {@code column=value}, as Hive and Spark write them. */
final class Partitions {
    /** A year, a month or a day, perhaps with a time that is ignored: 2024, 2024-3, 20240320 or 2024-03-20 13. */
    private static final Pattern DATE = Pattern.compile(
            "(20\\d\\d)(?:[-_/]?(\\d\\d|(?<=\\D)\\d)(?:[-_/]?(\\d\\d|(?<=\\D)\\d)(?:\\d{2,6}|[ T_+-].*)?)?)?");

    private Partitions() {}

    /** Hive and Spark file the rows that have no value under a name of their own. */
    static PartitionValue value(String column, String stored) {
        return new PartitionValue(column, stored.equals("__HIVE_DEFAULT_PARTITION__") ? "" : stored);
    }

    /** Nearest first: those below the path that was given, and the unbroken run of them that ends that path. */
    static List<PartitionValue> of(Path folder, int depthGiven) {
        if (folder == null) {
            return Collections.emptyList();
        }
        boolean belowGiven = folder.depth() > depthGiven;
        boolean isPartition = folder.getName().indexOf('=') > 0;
        return belowGiven || isPartition ? into(folder, of(folder.getParent(), depthGiven)) : Collections.emptyList();
    }

    /** These, with a folder below them. */
    static List<PartitionValue> into(Path folder, List<PartitionValue> above) {
        List<PartitionValue> all = new ArrayList<>(above);
        String[] sides = folder.getName().split("=", 2);
        if (sides.length == 2 && !sides[0].isEmpty()) {
            all.add(0, value(sides[0], unescape(sides[1])));
        }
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
            LocalDate next = first.plus(1, precision(date));
            return Optional.of(Window.ofEpochDays(first.toEpochDay(), next.toEpochDay() - 1));
        } catch (DateTimeException notADate) {
            return Optional.empty();
        }
    }

    private static ChronoUnit precision(Matcher date) {
        if (date.group(3) != null) {
            return ChronoUnit.DAYS;
        }
        return date.group(2) != null ? ChronoUnit.MONTHS : ChronoUnit.YEARS;
    }

    private static int part(Matcher date, int group) {
        return date.group(group) == null ? 1 : Integer.parseInt(date.group(group));
    }

    static String unescape(String escaped) {
        try {
            return URLDecoder.decode(escaped.replace("+", "%2B"), "UTF-8");
        } catch (IllegalArgumentException | UnsupportedEncodingException notEscaped) {
            return escaped;
        }
    }
}
