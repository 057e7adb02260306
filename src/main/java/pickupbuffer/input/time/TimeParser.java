package pickupbuffer.input.time;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.text.DateFormatSymbols;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Cell.Kind;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.rules.Times;

/** Reads a cell's text as a time, in place. Text that matches no form stays {@link Kind#TEXT}. */
public final class TimeParser {

    private static final List<String> MONTHS =
            Stream.of(Month.values()).map(Values::spelling).collect(toList());
    private static final List<String> WEEKDAYS =
            Stream.of(DayOfWeek.values()).map(Values::spelling).collect(toList());

    /** A spreadsheet writes E+ after it has rounded a number to a few digits, so that form needs at least eight. */
    private static final Pattern EXPONENT_FORM =
            Pattern.compile("\\d(\\.\\d{1,20}[Ee]|\\.\\d{7,20}[Ee]\\+|[Ee])\\d\\d?");

    private static final String DATE_SEPARATORS = "-/.,年月년월";

    private static final int MAX_NAMES_REMEMBERED = 1000;

    /** As Go, JavaScript and Java add a zone's name after an offset, which already fixes the instant. */
    private static final Pattern AFTER_OFFSET = Pattern.compile("\\[.*|\\(.*\\)|[A-Za-z_]+/.*|[A-Z]{3,5}");

    private static final int ISO_MINUTES_END = "2024-03-20 12:00".length();
    private static final int ISO_SECONDS_END = "2024-03-20 12:00:00".length();

    /** Loaded on first use, because the JDK takes a moment to read its locale data. */
    private static final class HalfDays {
        /** Each word for AM is followed by its word for PM. */
        static final String[] WORDS = Stream.concat(
                        Stream.of("am", "pm", "a.m.", "p.m."),
                        Stream.of(Locale.CHINESE, Locale.JAPANESE, Locale.KOREAN)
                                .flatMap(language -> Stream.of(
                                        DateFormatSymbols.getInstance(language).getAmPmStrings())))
                .toArray(String[]::new);
    }

    private final DateOrder dateOrder;
    private final boolean ignoreOffsets;
    private final DateOrderClues clues;
    private final Supplier<String> example;
    private final Map<String, Optional<ZoneClock>> clocks = new HashMap<>();

    private final TextCursor in = new TextCursor();
    private Cell cell;
    private int micros;

    /** Slashed dates are read in the given order, and what they say about it is noted in the clues. */
    public TimeParser(DateOrder dateOrder, boolean ignoreOffsets, DateOrderClues clues, Supplier<String> place) {
        this.dateOrder = dateOrder;
        this.ignoreOffsets = ignoreOffsets;
        this.clues = clues;

        example = () -> Quoting.quoted(Masking.of(cell)) + " (" + place.get() + ")";
    }

    public void read(Cell time) {
        if (time.kind() == Kind.TEXT && !readIso(time)) {
            cell = time;
            micros = 0;
            readAnyForm();
        }
        if (ignoreOffsets && time.kind() == Kind.INSTANT) {
            time.readAs(Kind.CLOCK_READING, time.seconds(), time.micros());
        }
    }

    /** The form that nearly every warehouse writes, read from fixed positions. */
    private boolean readIso(Cell text) {
        if (text.length() < ISO_MINUTES_END
                || text.charAt(4) != '-'
                || text.charAt(7) != '-'
                || (text.charAt(10) != ' ' && text.charAt(10) != 'T')
                || text.charAt(13) != ':') {
            return false;
        }
        boolean hasSeconds = text.length() >= ISO_SECONDS_END && text.charAt(16) == ':';
        int century = text.twoDigits(0);
        int year = text.twoDigits(2);
        long midnight = Days.midnight(year < 0 ? year : century * 100 + year, text.twoDigits(5), text.twoDigits(8));
        int time = Days.timeOfDay(text.twoDigits(11), text.twoDigits(14), hasSeconds ? text.twoDigits(17) : 0);
        int end = hasSeconds ? ISO_SECONDS_END : ISO_MINUTES_END;
        if (midnight != Times.NONE && time >= 0 && text.length() == end) {
            text.readAs(Kind.CLOCK_READING, midnight + time, 0);
            return true;
        }
        cell = text;
        in.start(text, end);
        micros = hasSeconds && in.take('.') ? in.takeFraction() : 0;
        finish(midnight, time);
        return text.kind() != Kind.TEXT;
    }

    private void readAnyForm() {
        if (cell.length() > 2
                && !Character.isDigit(cell.charAt(1))
                && EXPONENT_FORM.matcher(cell).matches()) {
            cell.setText(new BigDecimal(cell.toString()).toPlainString());
        }
        in.start(cell, 0);
        long number = in.takeNumber();
        if (in.digits > 4) {
            readBareNumber(number, in.digits);
            return;
        }
        in.start(cell, 0);
        if (in.take("0000-00-00") || (number == 0 && in.digits > 0 && cell.length() == 1)) {
            cell.clear();
            return;
        }
        if (in.takeName(WEEKDAYS) > 0) {
            takeSeparator();
        }
        long midnight = takeDate();
        if (midnight != Times.NONE && in.atEnd()) {
            cell.readAs(Kind.DATE, midnight, 0);
        } else if (midnight != Times.NONE) {
            finish(midnight, takeTimeOfDay());
        }
    }

    private void readBareNumber(long number, int digits) {
        if (digits == 8 && (in.peek() == 'T' || in.peek() == ' ')) {
            finish(compactDate(number), takeTimeOfDay());
            return;
        }
        micros = in.take('.') ? in.takeFraction() : 0;
        if (!in.atEnd()) {
            return;
        }
        if (digits == 14) {
            finish(compactDate(number / 1_000_000), compactTime((int) (number % 1_000_000)));
        } else if (digits == 12) {
            finish(compactDate(number / 10_000), compactTime((int) (number % 10_000) * 100));
        } else if (digits == 10) {
            cell.readAs(Kind.INSTANT, number, micros);
        } else if ((digits == 13 || digits == 16 || digits == 19) && number > 0) {
            long epochMicros = digits == 13 ? number * 1000 + micros / 1000 : digits == 16 ? number : number / 1000;
            cell.readAs(
                    Kind.INSTANT, epochMicros / Times.MICROS_PER_SECOND, (int) (epochMicros % Times.MICROS_PER_SECOND));
        } else if (digits == 8 && compactDate(number) != Times.NONE) {
            cell.readAs(Kind.DATE, compactDate(number), 0);
        }
    }

    private static long compactDate(long digits) {
        return Days.midnight((int) (digits / 10_000), (int) (digits / 100 % 100), (int) (digits % 100));
    }

    private static int compactTime(int digits) {
        return Days.timeOfDay(digits / 10_000, digits / 100 % 100, digits % 100);
    }

    private long takeDate() {
        int firstName = takeMonthName();
        int first = firstName > 0 ? firstName : in.takeNumberOf(1, 4);
        boolean yearFirst = firstName == 0 && in.digits == 4;
        char separator = takeSeparator();
        int secondName = takeMonthName();
        int second = secondName > 0 ? secondName : in.takeNumberOf(1, 2);
        takeSeparator();
        int third = in.takeNumberOf(yearFirst ? 1 : 2, yearFirst ? 2 : 4);
        if (yearFirst && !in.take('日') && !in.take('일')) {
            in.take('.');
        }
        if (first < 1 || second < 1 || third < 0 || in.digits == 3 || (firstName > 0 && secondName > 0)) {
            return Times.NONE;
        }
        if (yearFirst) {
            return Days.midnight(first, second, third);
        }
        boolean shortYear = in.digits == 2;
        int year = shortYear ? fullYear(third) : third;
        long dayFirst = Days.midnight(year, second, first);
        long monthFirst = Days.midnight(year, first, second);
        if (firstName > 0) {
            return monthFirst;
        }
        if (secondName > 0 || separator == '.') {
            return dayFirst;
        }
        if (dayFirst != Times.NONE || monthFirst != Times.NONE) {
            clues.add(first, second, shortYear, example);
        }
        if (dateOrder == DateOrder.YEAR_FIRST) {
            return shortYear && first < 100 ? Days.midnight(2000 + first, second, third) : Times.NONE;
        }
        return dateOrder == DateOrder.DAY_FIRST ? dayFirst : monthFirst;
    }

    /** No order is from the century's last decades. Those years are what is left of times that stand for empty. */
    private static int fullYear(int twoDigits) {
        return twoDigits == 99 ? 9999 : twoDigits + (twoDigits >= 69 ? 1900 : 2000);
    }

    private int takeMonthName() {
        int month = in.takeName(MONTHS);
        if (month == 9) {
            in.take("t");
        }
        return month;
    }

    private char takeSeparator() {
        char separator = in.peek();
        if (DATE_SEPARATORS.indexOf(separator) >= 0) {
            in.take(separator);
        }
        in.skipSpaces();
        return separator;
    }

    private int takeTimeOfDay() {
        if (!in.take("t")) {
            in.take(',');
            in.skipSpaces();
            in.take("at ");
        }
        int halfDay = takeHalfDay();
        int hour = in.takeNumberOf(1, 6);
        if (in.digits > 2) {
            boolean wrong = in.digits == 5 || hour < 0 || halfDay >= 0;
            return wrong ? -1 : compactTime(in.digits == 6 ? hour : hour * 100);
        }
        // Oracle puts points where others put colons.
        char separator = in.peek() == '.' ? '.' : ':';
        boolean hasMinutes = in.take(separator);
        int minute = hasMinutes ? in.takeNumberOf(2, 2) : 0;
        int second = 0;
        if (in.take(separator)) {
            second = in.takeNumberOf(2, 2);
            micros = in.take('.') || in.take(',') ? in.takeFraction() : 0;
        }
        in.skipSpaces();
        halfDay = halfDay < 0 ? takeHalfDay() : halfDay;
        if (halfDay >= 0) {
            return hour < 0 || hour > 12 ? -1 : Days.timeOfDay(hour % 12 + halfDay, minute, second);
        }
        return hasMinutes ? Days.timeOfDay(hour, minute, second) : -1;
    }

    /** Takes a word for AM or PM. Gives the hour at which that half of the day starts, or -1 if there is none. */
    private int takeHalfDay() {
        for (int i = 0; Character.isLetter(in.peek()) && i < HalfDays.WORDS.length; i++) {
            if (in.take(HalfDays.WORDS[i])) {
                in.skipSpaces();
                return i % 2 * 12;
            }
        }
        return -1;
    }

    /** Reads what follows a time of day: nothing, an offset or a zone's name. Anything else leaves the cell as text. */
    private void finish(long midnight, int timeOfDay) {
        if (midnight == Times.NONE || timeOfDay < 0) {
            return;
        }
        long reading = midnight + timeOfDay;
        in.skipSpaces();
        if (in.atEnd()) {
            cell.readAs(Kind.CLOCK_READING, reading, micros);
        } else if ((in.atLetter() || in.peek() == '[')
                && in.restHas('/')
                && !Strings.CI.startsWithAny(in.rest(), "Z[", "UTC", "GMT")) {
            clockNamed(StringUtils.strip(in.rest(), "[]")).ifPresent(clock -> {
                boolean sure = clock.onlyInstant(reading) != Times.NONE;
                set(sure ? Kind.INSTANT : Kind.UNSURE_INSTANT, reading, clock.instant(reading));
            });
        } else {
            long offset = takeOffset();
            in.skipSpaces();
            if (offset != Times.NONE
                    && (in.atEnd() || AFTER_OFFSET.matcher(in.rest()).matches())) {
                set(Kind.INSTANT, reading, reading - offset);
            }
        }
    }

    private void set(Kind kind, long reading, long instant) {
        cell.readAs(ignoreOffsets ? Kind.CLOCK_READING : kind, ignoreOffsets ? reading : instant, micros);
    }

    private Optional<ZoneClock> clockNamed(String name) {
        if (clocks.size() > MAX_NAMES_REMEMBERED) {
            clocks.clear();
        }
        return clocks.computeIfAbsent(name, ZoneClock::named);
    }

    /** In seconds, or {@link Times#NONE}. */
    private long takeOffset() {
        boolean utc = in.atLetter() && (in.take("z") || in.take("utc") || in.take("gmt"));
        boolean west = in.take('-');
        if (!west && !in.take('+')) {
            return utc ? 0 : Times.NONE;
        }
        int hours = in.takeNumberOf(1, 4);
        int minutes = 0;
        if (in.digits > 2) {
            minutes = hours % 100;
            hours = hours < 0 ? hours : hours / 100;
        } else if (in.take(':')) {
            minutes = in.takeNumberOf(2, 2);
        }
        int seconds = hours > 18 ? -1 : Days.timeOfDay(hours, minutes, 0);
        return seconds < 0 ? Times.NONE : west ? -seconds : seconds;
    }
}
