package pickupbuffer.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URL;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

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

    /** A date with its time, as in 20/03/2024 13:05, or a number that a spreadsheet has rounded, as in 1.23E+15. */
    private static final Pattern KEPT_START = Pattern.compile("\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4},?[ T]+"
            + "\\d\\d?:\\d\\d(:\\d\\d)?(?![\\d:])|\\d([.,]\\d{1,5})?[Ee]\\+\\d{1,3}$");

    /** Signs of an address, a time or a phone number, which a column's name would not have. */
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[@:+]|\\p{N}{3}|(\\p{N}.*){5}|^\\p{N}");

    private static final List<String> AIRPORT_COLUMNS = Arrays.asList("origin", "destination", "airport");
    private static final Pattern AIRPORT = Pattern.compile("[A-Z]{3}");
    private static final Pattern WORD_OR_NUMBER = Pattern.compile("[\\p{L}\\p{M}]+|\\p{N}+");

    private Masking() {}

    /** Three capitals are kept where an airport belongs, because the user has to add that code. */
    public static String ofColumn(String column, CharSequence value) {
        boolean airport = AIRPORT_COLUMNS.contains(column);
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
        Matcher part = WORD_OR_NUMBER.matcher(text).region(from, text.length());
        while (part.find()) {
            masked.append(text, from, part.start()).append(maskPart(part.group(), fewDigits));
            from = part.end();
        }
        return masked.append(text, from, text.length()).toString();
    }

    /** A digit becomes 9, and a letter X or x. */
    private static String maskPart(String part, boolean keepNumbers) {
        if (Character.isDigit(part.codePointAt(0))) {
            return keepNumbers ? part : StringUtils.repeat('9', part.codePointCount(0, part.length()));
        }
        if (WORDS.contains(part.toLowerCase(Locale.ROOT))) {
            return part;
        }
        return part.codePoints()
                .mapToObj(c -> Character.isUpperCase(c) ? "X" : "x")
                .collect(joining());
    }
}
