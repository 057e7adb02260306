package pickupbuffer.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URL;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * Hides a value that we could not read, and keeps its shape. It may be a name or a phone number that slid from another
 * column, so only what can be nobody's is left: words from a short list, a time of day with its date, a small number.
 */
public final class Masking {
    private static final int MAX_DIGITS_KEPT = 4;

    private static final URL WORD_LIST = Masking.class.getResource("unmasked-words.txt");

    /** Statuses, placeholders, and the words of times. None is a common name. */
    private static final Set<String> WORDS = new HashSet<>(
            Arrays.asList(Uncheck.get(() -> IOUtils.toString(WORD_LIST, UTF_8)).split("\\s")));

    private static final Pattern KEPT_START = Pattern.compile("\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4},?[ T]+"
            + "\\d\\d?:\\d\\d(:\\d\\d)?(?![\\d:])|\\d([.,]\\d{1,5})?[Ee]\\+\\d{1,3}$");
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[@:+]|\\p{N}{3}|(\\p{N}.*){5}|^\\p{N}");
    private static final Pattern AIRPORT = Pattern.compile("[A-Z]{3}");
    private static final Pattern WORD_OR_NUMBER = Pattern.compile("[\\p{L}\\p{M}]+|\\p{N}+");

    private Masking() {}

    /** Three capitals are kept where an airport belongs, because the user has to add that code. */
    public static String ofColumn(String column, CharSequence value) {
        boolean airport = "origin".equals(column) || "destination".equals(column);
        return airport && AIRPORT.matcher(value.toString()).matches() ? value.toString() : of(value);
    }

    /** A JSON key may be data, such as an e-mail address or a phone number, in place of a column's name. */
    public static String ofName(String name) {
        return NOT_IN_A_NAME.matcher(Quoting.shortened(name)).find() ? of(name) : name;
    }

    public static String of(CharSequence value) {
        String text = Quoting.shortened(value);
        Matcher start = KEPT_START.matcher(text);
        int from = start.lookingAt() ? start.end() : 0;
        boolean fewDigits = text.chars().skip(from).filter(Character::isDigit).count() <= MAX_DIGITS_KEPT;
        StringBuilder masked = new StringBuilder(text.substring(0, from));
        for (Matcher part = WORD_OR_NUMBER.matcher(text).region(from, text.length()); part.find(); from = part.end()) {
            masked.append(text, from, part.start());
            boolean number = Character.isDigit(part.group().codePointAt(0));
            if (number ? fewDigits : WORDS.contains(part.group().toLowerCase(Locale.ROOT))) {
                masked.append(part.group());
            } else {
                IntStream letters = part.group().codePoints();
                letters.forEach(c -> masked.append(number ? '9' : Character.isUpperCase(c) ? 'X' : 'x'));
            }
        }
        return masked.append(text, from, text.length()).toString();
    }
}
