package pickupbuffer.rules;

/** Digits and letters as base-37 numerals, in their alphabetical order. Zero is a blank. */
final class Symbols {
    static final int NONE = 0;
    static final int FIRST_LETTER = 11;
    static final int COUNT = 37;

    private static final String ALPHABET = " 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final byte[] BY_CHARACTER = new byte[128];

    static {
        for (byte symbol = 1; symbol < COUNT; symbol++) {
            BY_CHARACTER[ALPHABET.charAt(symbol)] = symbol;
            BY_CHARACTER[Character.toLowerCase(ALPHABET.charAt(symbol))] = symbol;
        }
    }

    private Symbols() {}

    static int of(char c) {
        return c < BY_CHARACTER.length ? BY_CHARACTER[c] : NONE;
    }

    static String text(int packed) {
        StringBuilder text = new StringBuilder(4);
        for (int rest = packed; rest > 0; rest /= COUNT) {
            if (rest % COUNT != NONE) {
                text.append(ALPHABET.charAt(rest % COUNT));
            }
        }
        return text.reverse().toString();
    }
}
