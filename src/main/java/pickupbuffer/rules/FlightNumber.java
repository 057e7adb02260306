package pickupbuffer.rules;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/** Flight numbers, packed into a {@code long} so that the busy paths make no strings. */
public final class FlightNumber {
    public static final long NONE = 0;
    /** Airlines of two symbols are numbered below this. */
    public static final int FIRST_OF_THREE_LETTERS = Symbols.COUNT * Symbols.COUNT;

    private static final int NUMBERS = 10_000;
    private static final int SUFFIXES = 27;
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

    /** For text that is given a character or a byte at a time. One that is not ASCII gives {@link #NONE}. */
    public static long parseAscii(IntUnaryOperator characterAt, int start, int length) {
        int airline = 0;
        int seen = 0;
        int airlineLetters = 0;
        int number = 0;
        int suffix = 0;
        for (int i = start; i < start + length; i++) {
            char c = (char) characterAt.applyAsInt(i);
            if (c == ' ' || c == '-' || (c >= '\t' && c <= '\r')) {
                continue;
            }
            int symbol = Symbols.of(c);
            if (symbol == Symbols.NONE || suffix != 0) {
                return NONE;
            }
            boolean letter = symbol >= Symbols.FIRST_LETTER;
            if (seen < 2 || (seen == 2 && letter && airlineLetters == 2)) {
                airline = airline * Symbols.COUNT + symbol;
                airlineLetters += letter ? 1 : 0;
            } else if (letter) {
                suffix = symbol - Symbols.FIRST_LETTER + 1;
            } else {
                number = Math.min(NUMBERS, number * 10 + (c - '0'));
            }
            seen++;
        }
        boolean valid = airlineLetters > 0 && number > 0 && number < NUMBERS;
        return valid ? ((long) airline * NUMBERS + number) * SUFFIXES + suffix : NONE;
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
