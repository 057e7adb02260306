package pickupbuffer.input.table;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** How exports spell an empty cell, and a time that stands for none. */
public final class Spellings {

    /** Case matters here, because NAN and NAT are airports. */
    private static final Set<String> EMPTY = new HashSet<>(Arrays.asList(
            "", "\\N", "null", "NULL", "Null", "NA", "N/A", "n/a", "NaT", "nan", "NaN", "None", "<NA>", "#N/A"));

    /** The zero of each system that has no null time, and its end of time, with room for any zone and calendar. */
    private static final Window[] NO_TIME = {
        days("0000-12-28", "0001-12-31"),
        days("1752-12-31", "1753-01-01"),
        days("1899-12-29", "1900-12-31"),
        days("1969-12-31", "1970-01-01"),
        days("9999-01-01", "+10000-01-01")
    };

    private Spellings() {}

    private static Window days(String first, String last) {
        return Window.of(LocalDate.parse(first), LocalDate.parse(last));
    }

    static boolean meansEmpty(String text) {
        return EMPTY.contains(text) || (isDash(text.charAt(0)) && text.chars().allMatch(Spellings::isDash));
    }

    private static boolean isDash(int c) {
        return Character.getType(c) == Character.DASH_PUNCTUATION || c == '\u2212';
    }

    public static boolean meansNoTime(long seconds) {
        if (seconds >= Times.SECONDS_PER_DAY && seconds < Integer.MAX_VALUE) {
            return false;
        }
        return Arrays.stream(NO_TIME).anyMatch(days -> days.contains(Times.epochDay(seconds)));
    }
}
