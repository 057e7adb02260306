package pickupbuffer.input.time;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.rules.Times;

/** Reads cells as times. It learns a {@link TimeForm} from one cell, and reads the next ones by position. */
public final class TimeParser {
    /** A spreadsheet writes E+ after it has rounded a number to a few digits, so that form needs at least eight. */
    private static final Pattern EXPONENT = Pattern.compile("\\d(\\.\\d{1,20}[Ee]|\\.\\d{7,20}[Ee]\\+|[Ee])\\d\\d?");

    private static final int MAX_LENGTH = 200;

    /** For slashed dates. */
    private final DateOrder dateOrder;

    private final boolean ignoreOffsets;
    private final ZoneSuffix zoneSuffix;
    private final FormGuesser[] byLength = new FormGuesser[MAX_LENGTH + 1];

    public TimeParser(DateOrder dateOrder, boolean ignoreOffsets) {
        this.dateOrder = dateOrder;
        this.ignoreOffsets = ignoreOffsets;
        zoneSuffix = new ZoneSuffix(ignoreOffsets);
    }

    /** For what is not on the path of every row. */
    public ParsedTime read(Cell cell) {
        ParsedTime time = new ParsedTime();
        read(cell, time);
        return time;
    }

    public void read(Cell cell, ParsedTime time) {
        time.setNoTime(cell.isEmpty() ? TimeKind.EMPTY : TimeKind.UNREADABLE);
        if (cell.isEmpty() || cell.length() > MAX_LENGTH) {
            return;
        }
        FormGuesser guesser = byLength[cell.length()];
        TimeForm form = guesser == null ? null : guesser.guess(cell);
        long parts = form == null ? TimeForm.NO_FIT : form.partsOf(cell);
        if (parts != TimeForm.NO_FIT) {
            read(cell, form, parts, time);
        } else {
            readNewForm(cell, time);
        }
        if (time.kind() == TimeKind.UNREADABLE && isZeroDate(cell)) {
            time.setNoTime(TimeKind.EMPTY);
        }
    }

    /** What a time of this kind counts as. It differs only for an instant under {@code --ignore-offsets}. */
    public TimeKind meantKind(TimeKind stored) {
        return ignoreOffsets && stored == TimeKind.INSTANT ? TimeKind.CLOCK_READING : stored;
    }

    private void readNewForm(Cell cell, ParsedTime time) {
        if (isZeroDate(cell)) {
            return;
        }
        if (EXPONENT.matcher(cell).matches()) {
            read(Cell.of(new BigDecimal(cell.toString()).toPlainString()), time);
            return;
        }
        TimeForm.of(cell).ifPresent(form -> {
            if (byLength[cell.length()] == null) {
                byLength[cell.length()] = new FormGuesser();
            }
            byLength[cell.length()].learn(cell, form);
            read(cell, form, form.partsOf(cell), time);
        });
    }

    /** A bare 0, or MySQL's 0000-00-00. Both stand for no time. */
    private static boolean isZeroDate(Cell cell) {
        return cell.charAt(0) == '0' && (cell.length() == 1 || Strings.CS.startsWith(cell, "0000-00-00"));
    }

    private void read(Cell cell, TimeForm form, long parts, ParsedTime time) {
        if (form.isEpoch) {
            time.set(meantKind(TimeKind.INSTANT), parts, form.micros(cell));
            return;
        }
        long midnight = form.slashed ? slashedMidnight(form, parts, time) : midnight(form, parts);
        int timeOfDay = timeOfDay(form, parts);
        if (midnight != Times.NONE && timeOfDay >= 0) {
            zoneSuffix.apply(cell, form, parts, midnight + timeOfDay, time);
        }
    }

    private static long midnight(TimeForm form, long parts) {
        return Days.midnight(year(form, parts), form.namedMonth + TimeParts.month(parts), TimeParts.day(parts));
    }

    /** The form calls the first number the day, and the second the month. */
    private long slashedMidnight(TimeForm form, long parts, ParsedTime time) {
        int first = TimeParts.day(parts);
        int second = TimeParts.month(parts);
        long dayFirst = Days.midnight(year(form, parts), second, first);
        long monthFirst = Days.midnight(year(form, parts), first, second);
        if (dayFirst != Times.NONE || monthFirst != Times.NONE) {
            time.clue = DateOrderClues.clueOf(first, second, form.hasShortYear);
        }
        if (dateOrder == DateOrder.YEAR_FIRST) {
            return form.hasShortYear && first > 0
                    ? Days.midnight(2000 + first, second, TimeParts.year(parts))
                    : Times.NONE;
        }
        return dateOrder == DateOrder.DAY_FIRST ? dayFirst : monthFirst;
    }

    /** No order is from the century's last decades. Those years are what is left of times that stand for empty. */
    private static int year(TimeForm form, long parts) {
        int written = TimeParts.year(parts);
        if (!form.hasShortYear) {
            return written;
        }
        if (written == 99) {
            return 9999;
        }
        return written >= 69 ? 1900 + written : 2000 + written;
    }

    /** Seconds since midnight, or -1. An hour with no minutes needs AM or PM. */
    private static int timeOfDay(TimeForm form, long parts) {
        int hour = TimeParts.hour(parts);
        if (form.halfDay.isPresent()) {
            if (hour > 12) {
                return -1;
            }
            hour = hour % 12 + form.halfDay.getAsInt();
        } else if (form.hasHour && !form.hasMinute) {
            return -1;
        }
        return Days.timeOfDay(hour, TimeParts.minute(parts), TimeParts.second(parts));
    }
}
