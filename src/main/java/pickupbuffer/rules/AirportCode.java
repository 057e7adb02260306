package pickupbuffer.rules;

import pickupbuffer.settings.Values;

/** Airport codes, packed into an {@code int} that sorts as the text does. */
public final class AirportCode {
    public static final int NONE = 0;
    public static final int BITS = 21;

    private AirportCode() {}

    /** Three or four letters or digits in any case, or {@link #NONE}. */
    public static int parse(CharSequence typed) {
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

    /** For settings and small files, where anything else is a mistake. */
    public static int require(String typed) {
        int code = parse(typed);
        Values.require(code != NONE, "give an airport code of three or four letters or digits");
        return code;
    }

    public static String text(int packed) {
        return Symbols.text(packed);
    }
}
