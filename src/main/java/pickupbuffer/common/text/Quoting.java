package pickupbuffer.common.text;

import java.util.Locale;
import java.util.function.IntFunction;

/** Makes users' text safe to show in a one-line message. */
public final class Quoting {
    private static final int LONGEST = 80;

    private Quoting() {}

    public static String quoted(CharSequence text) {
        return "'" + printable(shortened(text)) + "'";
    }

    public static String shortened(CharSequence text) {
        String whole = text.toString();
        boolean fits = whole.codePointCount(0, whole.length()) <= LONGEST;
        return fits ? whole : whole.substring(0, whole.offsetByCodePoints(0, LONGEST)) + "...";
    }

    /** Control characters, and those that turn the direction of text, would be commands to a terminal. */
    private static boolean isCommand(char c) {
        return Character.isISOControl(c) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }

    private static boolean hasCommand(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isCommand(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    public static String printable(String text) {
        return escapeCommands(text, c -> String.format(Locale.ROOT, c > 0xFF ? "\\u%04x" : "\\x%02x", c));
    }

    public static String escapeCommands(String text, IntFunction<String> escape) {
        if (!hasCommand(text)) {
            return text;
        }
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isCommand(c)) {
                shown.append(escape.apply(c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }
}
