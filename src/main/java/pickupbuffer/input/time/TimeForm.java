package pickupbuffer.input.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import pickupbuffer.common.text.Span;
import pickupbuffer.input.table.Cell;

/**
 * Where the parts of a date and time lie among the bytes of a cell. Cells that differ only in their digits have the same
 * form, so {@link TimePatterns} is searched once for all of them.
 */
final class TimeForm {
    private static final List<String> MONTHS =
            Arrays.asList("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

    private static final int[] MICROS_OF_DIGIT = {100_000, 10_000, 1000, 100, 10, 1};
    private static final int EPOCH_DIGITS = 10;
    private static final LoadingCache<String, Optional<TimeForm>> BY_SHAPE =
            Caffeine.newBuilder().maximumSize(1000).build(TimeForm::match);

    final TimeShape shape;

    // The last digit of each number, for DigitPairs. In a slashed date, the first number is called the day.
    final int century;
    final int yearOfCentury;
    final int month;
    final int day;
    final int hour;
    final int minute;
    final int second;
    final int zoneHour;
    final int zoneMinute;

    /** Whether the day and the month could be the other way round. */
    final boolean slashed;
    /** From 1, or 0 if the month is not given by name. */
    final int namedMonth;
    /** The hour at which the half of the day starts, if the text has a word for AM or PM. */
    final OptionalInt halfDay;
    /** 1 or -1 if the text has an offset or says UTC, and otherwise 0. */
    final int offsetSign;
    /** Where a zone's name starts in the trimmed text, or -1. */
    final int zoneStart;

    /** The last digit of an epoch's seconds. */
    private final int epoch;
    /** The digits that give the microseconds. In 1710939900250.5, a point lies among them. */
    private final int[] fraction;

    /** The positions of a match's characters are those of the trimmed text. The function gives their bytes. */
    private TimeForm(String wholeShape, Matcher match, IntUnaryOperator byteOf) {
        shape = new TimeShape(wholeShape);
        ToIntFunction<String> lastDigit =
                group -> matched(match, group) ? byteOf.applyAsInt(match.end(group) - 1) : DigitPairs.NOWHERE;
        yearOfCentury = lastDigit.applyAsInt("YEAR");
        century = matched(match, "YEAR") && match.group("YEAR").length() == 4 ? yearOfCentury - 2 : DigitPairs.NOWHERE;
        month = lastDigit.applyAsInt("MONTH");
        day = lastDigit.applyAsInt("DAY");
        hour = lastDigit.applyAsInt("HOUR");
        minute = lastDigit.applyAsInt("MINUTE");
        second = lastDigit.applyAsInt("SECOND");
        zoneHour = lastDigit.applyAsInt("ZONEHOUR");
        zoneMinute = lastDigit.applyAsInt("ZONEMINUTE");
        epoch = lastDigit.applyAsInt("EPOCH");
        fraction = fractionDigits(match).map(byteOf).toArray();
        slashed = matched(match, "slashed");
        namedMonth = namedMonth(match);
        halfDay = halfDay(match);
        offsetSign = offsetSign(match);
        zoneStart = matched(match, "zone") ? match.start("zone") : -1;
    }

    /** The text is a whole cell, untrimmed. */
    static Optional<TimeForm> of(String text) {
        return BY_SHAPE.get(TimeShape.textOf(text));
    }

    static boolean has(int position) {
        return position != DigitPairs.NOWHERE;
    }

    boolean isEpoch() {
        return has(epoch);
    }

    long epochSeconds(DigitPairs digits) {
        long seconds = 0;
        for (int position = epoch - EPOCH_DIGITS + 2; position <= epoch; position += 2) {
            seconds = seconds * 100 + digits.endingAt(position);
        }
        return seconds;
    }

    /** The fraction of the second in a text of this form, in microseconds. */
    int micros(Span text) {
        int micros = 0;
        for (int digit = 0; digit < fraction.length; digit++) {
            micros += (text.byteAt(fraction[digit]) - '0') * MICROS_OF_DIGIT[digit];
        }
        return micros;
    }

    private static Optional<TimeForm> match(String wholeShape) {
        String trimmed = Cell.of(wholeShape).text;
        int start = wholeShape.indexOf(trimmed);
        IntUnaryOperator byteOf = at -> wholeShape.substring(0, start + at).getBytes(UTF_8).length;
        return TimePatterns.match(trimmed).map(match -> new TimeForm(wholeShape, match, byteOf));
    }

    private static IntStream fractionDigits(Matcher match) {
        if (!matched(match, "FRACTION")) {
            return IntStream.empty();
        }
        String text = match.group();
        return IntStream.range(match.start("FRACTION"), match.end("FRACTION"))
                .filter(at -> text.charAt(at) == '0')
                .limit(MICROS_OF_DIGIT.length);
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
