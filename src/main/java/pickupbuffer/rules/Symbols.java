package pickupbuffer.rules;

/** Digits and letters as base-37 numerals, in their alphabetical order. Zero is a blank. */
final class Symbols {
    static final int NONE = 0;
    static final int FIRST_LETTER = 11;
    static final int COUNT = 37;

    /** As many as an {@code int} can hold. */
    private static final int MAX_SYMBOLS = 6;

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
        char[] text = new char[MAX_SYMBOLS];
        int start = text.length;
        for (int rest = packed; rest > 0; rest /= COUNT) {
            if (rest % COUNT != NONE) {
                text[--start] = ALPHABET.charAt(rest % COUNT);
            }
        }
        return new String(text, start, text.length - start);
    }
}
