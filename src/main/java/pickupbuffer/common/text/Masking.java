package pickupbuffer.common.text;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hides a value that we could not read, and keeps its shape. It may be a name or a phone number that slid from another
 * column, so only what can be nobody's is left: words from a short list, a time of day with its date, a small number.
 */
public final class Masking {
    private static final int MAX_DIGITS_KEPT = 4;

    /** Statuses, placeholders, and the words of times. None is a common name. */
    private static final Set<String> WORDS = new HashSet<>(Arrays.asList(("accepted active allocated approved archived"
                    + " arrived assigned awaiting billed board boarded booked booking by cancel canceled"
                    + " cancelled charged"
                    + " closed complete completed confirmed created customer declined deleted delivered"
                    + " dispatched disputed"
                    + " done draft driver drop dropoff dropped ended enroute error expired failed false"
                    + " finished fulfilled"
                    + " hold in inprogress invoiced late missed new no noshow not off ok on onboard ongoing open order"
                    + " paid passenger payment pending picked pickup processing progress rated refunded"
                    + " rejected requested"
                    + " reserved ride route scheduled served settled show started success successful transit trip true"
                    + " unassigned unpaid up void voided waiting yes"
                    + " a n cruise flight hotel later missing na nan nat nil none null private soon tba tbc"
                    + " tbd test train unk unknown"
                    + " am pm t z utc gmt bst cet cest cdt cst edt est ist jst mdt mst pdt pst"
                    + " 已完成 完成 已取消 取消 已支付 待支付 进行中 未知")
            .split(" ")));

    private static final Pattern KEPT_START = Pattern.compile("\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4},?["
            + " T]+\\d\\d?:\\d\\d(:\\d\\d)?(?![\\d:])|\\d([.,]\\d{1,5})?[Ee]\\+\\d{1,3}$");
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
                part.group()
                        .codePoints()
                        .forEach(c -> masked.append(number ? '9' : Character.isUpperCase(c) ? 'X' : 'x'));
            }
        }
        return masked.append(text, from, text.length()).toString();
    }
}
