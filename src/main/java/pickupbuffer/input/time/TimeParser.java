package pickupbuffer.input.time;

import java.math.BigDecimal;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Cell.Kind;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.time.TimeForm.Part;
import pickupbuffer.rules.Times;

/** Reads a cell's text as a time, in place. Text that matches no {@link TimeForm} stays {@link Kind#TEXT}. */
public final class TimeParser {
    /** A spreadsheet writes E+ after it has rounded a number to a few digits, so that form needs at least eight. */
    private static final Pattern EXPONENT = Pattern.compile("\\d(\\.\\d{1,20}[Ee]|\\.\\d{7,20}[Ee]\\+|[Ee])\\d\\d?");

    private static final int ISO_LENGTH = "2024-03-20 13:05:00".length();
    private static final int MAX_LENGTH = 200;

    /** For slashed dates. What they say about their order is noted in the clues. */
    private final DateOrder dateOrder;

    private final boolean ignoreOffsets;
    private final DateOrderClues clues;
    private final Supplier<String> place;
    private final ZoneSuffix zoneSuffix;

    /** The form of the last text of each length. The next one nearly always has it too. */
    private final TimeForm[] lastForms = new TimeForm[MAX_LENGTH + 1];

    public TimeParser(DateOrder dateOrder, boolean ignoreOffsets, DateOrderClues clues, Supplier<String> place) {
        this.dateOrder = dateOrder;
        this.ignoreOffsets = ignoreOffsets;
        this.clues = clues;
        this.place = place;
        zoneSuffix = new ZoneSuffix(ignoreOffsets);
    }

    /** For a column whose dates say nothing about the order. */
    public TimeParser(DateOrder dateOrder, boolean ignoreOffsets) {
        this(dateOrder, ignoreOffsets, new DateOrderClues(), () -> "");
    }

    public void read(Cell cell) {
        if (cell.kind() == Kind.TEXT && !readIso(cell) && cell.length() <= MAX_LENGTH) {
            readAnyForm(cell);
        }
        if (ignoreOffsets && cell.kind() == Kind.INSTANT) {
            cell.readAs(Kind.CLOCK_READING, cell.seconds(), cell.micros());
        }
    }

    /** The form that most warehouses write needs no look-up: {@code 2024-03-20 13:05:00}, perhaps with .250 or Z. */
    private static boolean readIso(Cell text) {
        boolean hasDate = text.length() >= ISO_LENGTH && text.charAt(4) == '-' && text.charAt(7) == '-';
        boolean hasTime = hasDate && text.charAt(13) == ':' && text.charAt(16) == ':';
        if (!hasTime || (text.charAt(10) != ' ' && text.charAt(10) != 'T')) {
            return false;
        }
        boolean utc = text.length() > ISO_LENGTH && text.charAt(text.length() - 1) == 'Z';
        int fractionEnd = utc ? text.length() - 1 : text.length();
        int micros = 0;
        if (fractionEnd > ISO_LENGTH) {
            micros = text.charAt(ISO_LENGTH) == '.' ? Days.micros(text, ISO_LENGTH + 1, fractionEnd, -1) : -1;
            if (micros < 0) {
                return false;
            }
        }
        int year = twoDigits(text, 0) * 100 + twoDigits(text, 2);
        long midnight = Days.midnight(year, twoDigits(text, 5), twoDigits(text, 8));
        int time = Days.timeOfDay(twoDigits(text, 11), twoDigits(text, 14), twoDigits(text, 17));
        if (midnight != Times.NONE && time >= 0) {
            text.readAs(utc ? Kind.INSTANT : Kind.CLOCK_READING, midnight + time, micros);
        }
        return text.kind() != Kind.TEXT;
    }

    /** Far below zero unless both characters are digits. */
    private static int twoDigits(Cell text, int at) {
        int tens = text.charAt(at) - '0';
        int ones = text.charAt(at + 1) - '0';
        // One test of the sign bit checks both bounds of both digits.
        return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? -10_000 : tens * 10 + ones;
    }

    private void readAnyForm(Cell cell) {
        TimeForm last = lastForms[cell.length()];
        if (isZeroDate(cell)) {
            cell.clear();
        } else if (last != null && last.fits(cell)) {
            read(cell, last);
        } else {
            if (EXPONENT.matcher(cell).matches()) {
                cell.setText(new BigDecimal(cell.toString()).toPlainString());
            }
            TimeForm.of(cell).ifPresent(form -> read(cell, form));
        }
    }

    /** A bare 0, or MySQL's 0000-00-00. Both stand for no time. */
    private static boolean isZeroDate(Cell cell) {
        return cell.charAt(0) == '0' && (cell.length() == 1 || cell.toString().startsWith("0000-00-00"));
    }

    private void read(Cell cell, TimeForm form) {
        lastForms[cell.length()] = form;
        int micros = form.has(Part.FRACTION) ? form.micros(cell) : 0;
        if (form.has(Part.EPOCH)) {
            cell.readAs(Kind.INSTANT, form.number(Part.EPOCH, cell), micros);
            return;
        }
        long midnight = midnight(cell, form);
        int time = timeOfDay(cell, form);
        if (midnight != Times.NONE && time >= 0) {
            zoneSuffix.apply(cell, form, midnight + time, micros);
        }
    }

    private long midnight(Cell cell, TimeForm form) {
        int day = (int) form.number(Part.DAY, cell);
        int month = form.namedMonth + (int) form.number(Part.MONTH, cell);
        int written = (int) form.number(Part.YEAR, cell);
        boolean shortYear = form.length(Part.YEAR) == 2;
        int year = shortYear ? fullYear(written) : written;
        long dayFirst = Days.midnight(year, month, day);
        if (!form.slashed) {
            return dayFirst;
        }
        long monthFirst = Days.midnight(year, day, month);
        if (dayFirst != Times.NONE || monthFirst != Times.NONE) {
            clues.add(day, month, shortYear, () -> Quoting.quoted(Masking.of(cell)) + " (" + place.get() + ")");
        }
        if (dateOrder == DateOrder.YEAR_FIRST) {
            return shortYear && day > 0 ? Days.midnight(2000 + day, month, written) : Times.NONE;
        }
        return dateOrder == DateOrder.DAY_FIRST ? dayFirst : monthFirst;
    }

    /** No order is from the century's last decades. Those years are what is left of times that stand for empty. */
    private static int fullYear(int twoDigits) {
        if (twoDigits == 99) {
            return 9999;
        }
        return twoDigits >= 69 ? 1900 + twoDigits : 2000 + twoDigits;
    }

    /** Seconds since midnight, or -1. An hour with no minutes needs AM or PM. */
    private static int timeOfDay(Cell cell, TimeForm form) {
        int hour = (int) form.number(Part.HOUR, cell);
        if (form.halfDay.isPresent()) {
            if (hour > 12) {
                return -1;
            }
            hour = hour % 12 + form.halfDay.getAsInt();
        } else if (form.has(Part.HOUR) && !form.has(Part.MINUTE)) {
            return -1;
        }
        return Days.timeOfDay(hour, (int) form.number(Part.MINUTE, cell), (int) form.number(Part.SECOND, cell));
    }
}
