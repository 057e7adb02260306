package pickupbuffer.common.text;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Numbers and lists as messages show them. */
public final class Words {
    private static final int MAX_LISTED = 10;

    private Words() {}

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** For example, {@code 1 row} or {@code 2,000 rows}. */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String decimal(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    /** For example, {@code 1 of 8 (12.5%)}. */
    public static String share(long part, long whole) {
        return number(part) + " of " + number(whole) + " (" + percent(part, whole) + "%)";
    }

    public static String percent(long part, long whole) {
        return decimal(100.0 * (double) part / (double) Math.max(1, whole), 1);
    }

    /** The first ten, and how many more there are. */
    public static String list(Stream<?> things) {
        List<String> all = things.map(Object::toString).collect(toList());
        return String.join(", ", all.subList(0, Math.min(MAX_LISTED, all.size())))
                + (all.size() > MAX_LISTED ? " and " + (all.size() - MAX_LISTED) + " more" : "");
    }
}
