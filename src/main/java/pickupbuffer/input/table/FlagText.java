package pickupbuffer.input.table;

import java.util.regex.Pattern;

/** How exports and people spell true and false. */
public final class FlagText {
    private static final Pattern FALSE = Pattern.compile("(?i)false|f|no|n|[+-]?0+([.,]0+)?");
    private static final Pattern TRUE = Pattern.compile("(?i)true|t|yes|y|\\x01|[+-]?\\d+([.,]\\d+)?(e[+-]?\\d+)?");

    private FlagText() {}

    public static boolean isFalse(CharSequence text) {
        return FALSE.matcher(text).matches();
    }

    public static boolean isTrue(CharSequence text) {
        return !isFalse(text) && TRUE.matcher(text).matches();
    }
}
