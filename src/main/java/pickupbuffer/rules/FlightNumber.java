package pickupbuffer.rules;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/**
 * Flight numbers, packed into a {@code long} so that the busy paths make no strings. The packed form is
 * (airline × 10,000 + number) × 27 + suffix. The airline is its {@link Symbols}, and the suffix is 1 for A, or 0
 * for none.
 */
public final class FlightNumber {
    public static final long NONE = 0;
    /** Airlines of two symbols are numbered below this. */
    public static final int FIRST_OF_THREE_LETTERS = Symbols.COUNT * Symbols.COUNT;

    private static final int NUMBERS = 10_000;
    private static final int MAX_DIGITS = 4;
    private static final int SUFFIXES = 27;
    // In ASCII, every letter has this bit, and no digit has.
    private static final long TWO_LETTERS = 0x4040;
    private static final long THREE_LETTERS = 0x40_4040;

    private static final Pattern SPACES_AND_HYPHENS = Pattern.compile("[\\s\\p{Z}\\p{Pd}\\u2212]");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z0-9]+");

    private FlightNumber() {}

    /** The flight number in any spelling, or {@link #NONE}. */
    public static long parse(CharSequence typed) {
        long number = parseAscii(typed);
        for (int i = 0; number == NONE && i < typed.length(); i++) {
            if (typed.charAt(i) > 'z') {
                String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
                return parseAscii(SPACES_AND_HYPHENS.matcher(plain).replaceAll(""));
            }
        }
        return number;
    }

    /**
     * For a cell that people type, which may have words around the number, as in CZ3101 T2. It must have exactly one
     * word that is a flight number. A word of only digits may be the real number, as in EK 201 A380, so it leaves the
     * flight unknown.
     */
    public static long findIn(String typed) {
        long found = parse(typed);
        if (found != NONE || typed.chars().noneMatch(Character::isDigit)) {
            return found;
        }
        for (String word : BETWEEN_WORDS.split(Normalizer.normalize(typed, Normalizer.Form.NFKC), -1)) {
            long number = parseAscii(word);
            boolean isOnlyDigits = !word.isEmpty() && word.chars().allMatch(Character::isDigit);
            if (isOnlyDigits || (number != NONE && found != NONE)) {
                return NONE;
            }
            found = number != NONE ? number : found;
        }
        return found;
    }

    private static long parseAscii(CharSequence typed) {
        return parseAscii(typed::charAt, 0, typed.length());
    }

    /**
     * For text that is given a character or a byte at a time. It drops spaces, hyphens and leading zeros, so that any
     * flight number fits a word. Text that is not ASCII gives {@link #NONE}.
     */
    public static long parseAscii(IntUnaryOperator characterAt, int start, int length) {
        long word = 0;
        int kept = 0;
        for (int i = start; i < start + length; i++) {
            char c = (char) characterAt.applyAsInt(i);
            if (c == ' ' || c == '-' || (c >= '\t' && c <= '\r')) {
                continue;
            }
            boolean numberIsOnlyZero = kept == airlineLength(word) + 1 && charAt(word, kept - 1) == '0';
            if (numberIsOnlyZero && c >= '0' && c <= '9') {
                // This digit takes the zero's place.
                kept--;
                word ^= (long) '0' << (kept * Byte.SIZE);
            }
            if (Symbols.of(c) == Symbols.NONE || kept == Long.BYTES) {
                return NONE;
            }
            word |= (long) c << (kept++ * Byte.SIZE);
        }
        return parseWord(word, kept);
    }

    /**
     * For at most eight bytes with no spaces, the first as the word's lowest: an airline of two symbols or of three
     * letters, a number from 1 to 9999, and perhaps a letter.
     */
    public static long parseWord(long word, int length) {
        int airlineLength = airlineLength(word);
        int airline = airlineOf(word, airlineLength);
        int last = Symbols.of(charAt(word, length - 1));
        int suffix = last >= Symbols.FIRST_LETTER ? last - Symbols.FIRST_LETTER + 1 : 0;
        int digits = length - airlineLength - (suffix > 0 ? 1 : 0);
        int number = numberOf(word >>> (airlineLength * Byte.SIZE), digits);
        return airline > 0 && number > 0 ? ((long) airline * NUMBERS + number) * SUFFIXES + suffix : NONE;
    }

    private static int airlineLength(long word) {
        return (word & THREE_LETTERS) == THREE_LETTERS ? 3 : 2;
    }

    /** 0 unless all are symbols, and one is a letter. */
    private static int airlineOf(long word, int length) {
        int first = Symbols.of(charAt(word, 0));
        int second = Symbols.of(charAt(word, 1));
        int two = first * Symbols.COUNT + second;
        if (Math.min(first, second) == Symbols.NONE || (word & TWO_LETTERS) == 0) {
            return 0;
        }
        return length == 2 ? two : withThirdLetter(two, word);
    }

    private static int withThirdLetter(int two, long word) {
        int third = Symbols.of(charAt(word, 2));
        return third == Symbols.NONE ? 0 : two * Symbols.COUNT + third;
    }

    /** The value of the word's first bytes, or 0 unless they are one to four digits. */
    private static int numberOf(long word, int length) {
        // The bytes after the number are shifted out, and zeros come in before it.
        int digits = ((int) word ^ 0x3030_3030) << ((MAX_DIGITS - length) * Byte.SIZE);
        // Adding 0x76 sets the highest bit of a byte that is over 9.
        if (length < 1 || length > MAX_DIGITS || ((digits | (digits + 0x7676_7676)) & 0x8080_8080) != 0) {
            return 0;
        }
        int pairs = digits * 10 + (digits >>> Byte.SIZE);
        return (pairs & 0xFF) * 100 + (pairs >>> (2 * Byte.SIZE) & 0xFF);
    }

    private static char charAt(long word, int index) {
        return (char) (word >>> (index * Byte.SIZE) & 0xFF);
    }

    /** False for {@link #NONE}, and for an airline of three letters. */
    public static boolean hasAirlineOfTwo(long packed) {
        return packed != NONE && packed < (long) FIRST_OF_THREE_LETTERS * NUMBERS * SUFFIXES;
    }

    public static int airline(long packed) {
        return (int) (packed / (NUMBERS * SUFFIXES));
    }

    public static long withAirline(long packed, int airline) {
        return (long) airline * NUMBERS * SUFFIXES + packed % (NUMBERS * SUFFIXES);
    }

    public static String text(long packed) {
        int suffix = (int) (packed % SUFFIXES);
        long rest = packed / SUFFIXES;
        String plain = Symbols.text((int) (rest / NUMBERS)) + rest % NUMBERS;
        return suffix == 0 ? plain : plain + (char) ('A' + suffix - 1);
    }
}
