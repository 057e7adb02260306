package pickupbuffer.input.time;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import pickupbuffer.common.text.Span;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Times;

/** Reads cells as times. It learns a {@link TimeForm} from one cell, and reads the next ones by position. */
public final class TimeParser {
    /** A spreadsheet writes E+ after it has rounded a number to a few digits, so that form needs at least eight. */
    private static final Pattern EXPONENT = Pattern.compile("\\d(\\.\\d{1,20}[Ee]|\\.\\d{7,20}[Ee]\\+|[Ee])\\d\\d?");

    /** For slashed dates. */
    private final DateOrder dateOrder;

    private final boolean ignoreOffsets;
    private final ZoneSuffix zoneSuffix;
    private final FormGuesser[] byLength = new FormGuesser[DigitPairs.MAX_LENGTH + 1];
    private final DigitPairs digits = new DigitPairs();

    public TimeParser(DateOrder dateOrder, boolean ignoreOffsets) {
        this.dateOrder = dateOrder;
        this.ignoreOffsets = ignoreOffsets;
        zoneSuffix = new ZoneSuffix(ignoreOffsets);
    }

    /** For what is not on the path of every row. */
    public ParsedTime read(String text) {
        ParsedTime time = new ParsedTime();
        read(Span.of(text), time);
        return time;
    }

    public void read(Span text, ParsedTime time) {
        FormGuesser guesser = text.length() < byLength.length ? byLength[text.length()] : null;
        TimeForm form = guesser == null ? null : guesser.guess(text);
        if (form != null && form.shape.read(text, digits)) {
            readByPosition(text, form, time);
        } else if (text.length() == 0) {
            time.setNoTime(TimeKind.EMPTY);
        } else {
            readUnknownForm(text, time);
        }
    }

    /** What a time of this kind counts as. It differs only for an instant under {@code --ignore-offsets}. */
    public TimeKind meantKind(TimeKind stored) {
        return ignoreOffsets && stored == TimeKind.INSTANT ? TimeKind.CLOCK_READING : stored;
    }

    private void readUnknownForm(Span text, ParsedTime time) {
        Cell cell = Cell.of(text);
        time.setNoTime(standsForEmpty(cell) ? TimeKind.EMPTY : TimeKind.UNREADABLE);
        if (time.kind() == TimeKind.EMPTY || cell.isMisdecoded()) {
            return;
        }
        if (EXPONENT.matcher(cell.text).matches()) {
            read(Span.of(new BigDecimal(cell.text).toPlainString()), time);
        } else if (text.length() < byLength.length) {
            TimeForm.of(text.toString()).ifPresent(form -> learnAndRead(text, form, time));
        } else if (cell.text.length() < text.toString().length()) {
            // Only its padding may have made it too long.
            read(Span.of(cell.text), time);
        }
    }

    private void learnAndRead(Span text, TimeForm form, ParsedTime time) {
        if (byLength[text.length()] == null) {
            byLength[text.length()] = new FormGuesser();
        }
        byLength[text.length()].learn(text, form);
        form.shape.read(text, digits);
        readByPosition(text, form, time);
    }

    /** A bare 0, and MySQL's 0000-00-00, stand for no time. */
    private static boolean standsForEmpty(Cell cell) {
        return cell.isEmpty() || cell.text.equals("0") || cell.text.startsWith("0000-00-00");
    }

    private void readByPosition(Span text, TimeForm form, ParsedTime time) {
        time.setNoTime(TimeKind.UNREADABLE);
        if (form.isEpoch()) {
            time.set(meantKind(TimeKind.INSTANT), form.epochSeconds(digits), form.micros(text));
            return;
        }
        long midnight = form.slashed ? slashedMidnight(form, time) : midnight(form);
        int timeOfDay = timeOfDay(form);
        if (midnight != Times.NONE && timeOfDay >= 0) {
            zoneSuffix.apply(text, form, digits, midnight + timeOfDay, time);
        } else if (standsForEmpty(Cell.of(text))) {
            time.setNoTime(TimeKind.EMPTY);
        }
    }

    private long midnight(TimeForm form) {
        return Days.midnight(year(form), form.namedMonth + digits.endingAt(form.month), digits.endingAt(form.day));
    }

    private long slashedMidnight(TimeForm form, ParsedTime time) {
        int first = digits.endingAt(form.day);
        int second = digits.endingAt(form.month);
        int year = year(form);
        boolean shortYear = !TimeForm.has(form.century);
        boolean dayFirst = dateOrder == DateOrder.DAY_FIRST;
        int month = dayFirst ? second : first;
        int day = dayFirst ? first : second;
        long midnight = Days.midnight(year, month, day);
        if (midnight != Times.NONE || Days.midnight(year, /* month= */ day, /* day= */ month) != Times.NONE) {
            time.clue = DateOrderClues.clueOf(first, second, shortYear);
        }
        if (dateOrder == DateOrder.YEAR_FIRST) {
            return shortYear && first > 0 ? Days.midnight(2000 + first, second, digits.endingAt(form.yearOfCentury)) : Times.NONE;
        }
        return midnight;
    }

    /** No order is from the century's last decades. Those years are what is left of times that stand for empty. */
    private int year(TimeForm form) {
        int yearOfCentury = digits.endingAt(form.yearOfCentury);
        if (TimeForm.has(form.century)) {
            return digits.endingAt(form.century) * 100 + yearOfCentury;
        }
        if (yearOfCentury == 99) {
            return 9999;
        }
        return yearOfCentury >= 69 ? 1900 + yearOfCentury : 2000 + yearOfCentury;
    }

    /** Seconds since midnight, or -1. An hour with no minutes needs AM or PM. */
    private int timeOfDay(TimeForm form) {
        int hour = digits.endingAt(form.hour);
        if (form.halfDay.isPresent()) {
            if (hour > 12) {
                return -1;
            }
            hour = hour % 12 + form.halfDay.getAsInt();
        } else if (TimeForm.has(form.hour) && !TimeForm.has(form.minute)) {
            return -1;
        }
        return Days.timeOfDay(hour, digits.endingAt(form.minute), digits.endingAt(form.second));
    }
}
