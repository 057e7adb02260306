package pickupbuffer.input.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import pickupbuffer.input.table.Cell;

/**
 * Where the parts of a date and time lie among the bytes of a cell. All cells of one {@link TimeShape} have the same
 * form.
 */
final class TimeForm {
    private static final List<String> MONTHS =
            Arrays.asList("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

    private static final int DIGITS_OF_MICROS = 6;

    // The offset of each number's last digit, for ShapeGroup.
    final int century;
    final int yearOfCentury;
    final int month;
    final int day;
    final int hour;
    final int minute;
    final int second;
    final int zoneHour;
    final int zoneMinute;
    final int epoch;

    /** Whether the day and the month could be the other way round. The first number is then called the day. */
    final boolean slashed;
    /** From 1, or 0 if the month is not given by name. */
    final int namedMonth;
    /** The hour at which the half of the day starts, if the text has a word for AM or PM. */
    final OptionalInt halfDay;
    /** 1 or -1 if the text has an offset or says UTC, and otherwise 0. */
    final int offsetSign;
    /** Where the name of a zone starts in the trimmed text, if it has one and no offset. */
    final OptionalInt zoneStart;

    /** The offsets of the digits that give the microseconds. In 1710939900250.5, a point lies among them. */
    final int[] fraction;

    /** The match is of the trimmed text. The function gives the offset in the cell of each of its characters. */
    private TimeForm(Matcher match, IntUnaryOperator offsetOf) {
        ToIntFunction<String> lastDigit =
                group -> matched(match, group) ? offsetOf.applyAsInt(match.end(group) - 1) : ShapeGroup.NOWHERE;
        yearOfCentury = lastDigit.applyAsInt("YEAR");
        century = digits(match, "YEAR").count() == 4 ? yearOfCentury - 2 : ShapeGroup.NOWHERE;
        month = lastDigit.applyAsInt("MONTH");
        day = lastDigit.applyAsInt("DAY");
        hour = lastDigit.applyAsInt("HOUR");
        minute = lastDigit.applyAsInt("MINUTE");
        second = lastDigit.applyAsInt("SECOND");
        zoneHour = lastDigit.applyAsInt("ZONEHOUR");
        zoneMinute = lastDigit.applyAsInt("ZONEMINUTE");
        epoch = lastDigit.applyAsInt("EPOCH");
        fraction =
                digits(match, "FRACTION").limit(DIGITS_OF_MICROS).map(offsetOf).toArray();
        slashed = matched(match, "slashed");
        namedMonth = namedMonth(match);
        halfDay = halfDay(match);
        offsetSign = offsetSign(match);
        zoneStart = matched(match, "zone") ? OptionalInt.of(match.start("zone")) : OptionalInt.empty();
    }

    /** The text is a whole cell, untrimmed. */
    static Optional<TimeForm> of(String text) {
        Cell cell = Cell.of(text);
        if (cell.isMisdecoded()) {
            return Optional.empty();
        }
        int start = text.indexOf(cell.text);
        IntUnaryOperator offsetOf = at -> text.substring(0, start + at).getBytes(UTF_8).length;
        return TimePatterns.match(cell.text).map(match -> new TimeForm(match, offsetOf));
    }

    static boolean has(int offset) {
        return offset != ShapeGroup.NOWHERE;
    }

    private static IntStream digits(Matcher match, String group) {
        if (!matched(match, group)) {
            return IntStream.empty();
        }
        String text = match.group();
        return IntStream.range(match.start(group), match.end(group)).filter(at -> Character.isDigit(text.charAt(at)));
    }

    /** A matcher throws if it is asked for a group that its pattern lacks. */
    private static boolean matched(Matcher match, String group) {
        return match.pattern().pattern().contains("<" + group + ">") && match.start(group) >= 0;
    }

    private static int namedMonth(Matcher match) {
        if (!matched(match, "monthName")) {
            return 0;
        }
        return MONTHS.indexOf(match.group("monthName").substring(0, 3).toLowerCase(Locale.ROOT)) + 1;
    }

    private static OptionalInt halfDay(Matcher match) {
        String group = matched(match, "before") ? "before" : "after";
        if (!matched(match, group)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(match.group(group).matches("(?i)" + TimePatterns.AM) ? 0 : 12);
    }

    private static int offsetSign(Matcher match) {
        if (!matched(match, "utc")) {
            return 0;
        }
        return "-".equals(match.group("sign")) ? -1 : 1;
    }
}
