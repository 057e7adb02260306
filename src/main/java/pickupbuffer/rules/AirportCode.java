package pickupbuffer.rules;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Airport codes, packed into an {@code int} that sorts as the text does. */
public final class AirportCode {
    public static final int NONE = 0;
    public static final int BITS = 21;

    private static final int LONGEST_WITH_TERMINAL = 40;

    /** A terminal is never three letters, which could be the other end of a route. */
    private static final Pattern WITH_TERMINAL = Pattern.compile(
            "([A-Z0-9]{3,4}?)(?:T\\d[A-Z]?|[\\s\\p{Pd}/,(]+(?:(?:T[ -]?)?(?:\\d\\d?[A-Z]?|[A-Z])|TBIT"
                    + "|TERM(?:INAL|\\.)?[ -]?\\w*|\\w+ TERMINAL)\\)?)?",
            Pattern.CASE_INSENSITIVE);

    private AirportCode() {}

    /** Three or four letters or digits in any case or width, perhaps before a terminal, or else {@link #NONE}. */
    public static int parse(CharSequence typed) {
        int plain = parsePlain(typed);
        if (plain != NONE || typed.length() < 3) {
            return plain;
        }
        Matcher place = WITH_TERMINAL.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC));
        return typed.length() <= LONGEST_WITH_TERMINAL && place.matches() ? parsePlain(place.group(1)) : NONE;
    }

    /** Whether a terminal follows a code that {@link #parse} can read. */
    public static boolean namesTerminal(CharSequence typed) {
        return parse(typed) != NONE && parsePlain(Normalizer.normalize(typed, Normalizer.Form.NFKC)) == NONE;
    }

    private static int parsePlain(CharSequence typed) {
        int length = typed.length();
        if (length != 3 && length != 4) {
            return NONE;
        }
        int packed = 0;
        for (int i = 0; i < length; i++) {
            int symbol = Symbols.of(typed.charAt(i));
            if (symbol == Symbols.NONE) {
                return NONE;
            }
            packed = packed * Symbols.COUNT + symbol;
        }
        return length == 3 ? packed * Symbols.COUNT : packed;
    }

    public static String text(int packed) {
        return Symbols.text(packed);
    }
}
