package pickupbuffer.input.time;

import java.util.Arrays;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.rules.Times;

/**
 * Works out the times of a group of cells from their digits: first their dates, then their clocks, then their zones.
 */
final class FormReader {
    private static final int EPOCH_DIGITS = 10;

    private final ShapeGroup group;
    private final DateOrder dateOrder;
    private final ZoneSuffix zoneSuffix;

    /** For each cell of the group, its seconds since 1970 so far, or {@link Times#NONE} if there is no such time. */
    private final long[] seconds;

    // The numbers of each cell. Of a slashed date, the first is called the day and the second the month.
    private final int[] days;
    private final int[] months;
    private final int[] years;
    private final int[] hours;
    private final int[] minutes;
    private final int[] secondsOfMinute;
    /** Two digits of a longer number. */
    private final int[] pairs;

    FormReader(ShapeGroup group, DateOrder dateOrder, boolean ignoreOffsets) {
        this.group = group;
        this.dateOrder = dateOrder;
        zoneSuffix = new ZoneSuffix(group, ignoreOffsets);
        seconds = new long[group.rows.length];
        days = new int[seconds.length];
        months = new int[seconds.length];
        years = new int[seconds.length];
        hours = new int[seconds.length];
        minutes = new int[seconds.length];
        secondsOfMinute = new int[seconds.length];
        pairs = new int[seconds.length];
    }

    void read(TimeForm form, TextCells text, ParsedTimes times) {
        if (TimeForm.has(form.epoch)) {
            readEpochs(form);
        } else {
            readDates(form, times);
            addTimesOfDay(form);
        }
        zoneSuffix.storeTimes(form, text, seconds, times);
        readFractions(form, text, times);
    }

    private void readEpochs(TimeForm form) {
        Arrays.fill(seconds, 0, group.size, 0);
        for (int offset = form.epoch - EPOCH_DIGITS + 2; offset <= form.epoch; offset += 2) {
            group.readPairs(offset, pairs);
            for (int i = 0; i < group.size; i++) {
                seconds[i] = seconds[i] * 100 + pairs[i];
            }
        }
    }

    private void readDates(TimeForm form, ParsedTimes times) {
        readYears(form);
        group.readPairs(form.day, days);
        group.readPairs(form.month, months);
        boolean monthFirst = form.slashed && dateOrder != DateOrder.DAY_FIRST;
        setMidnights(form.namedMonth, monthFirst ? days : months, monthFirst ? months : days);
        if (form.slashed) {
            noteClues(!TimeForm.has(form.century), times);
            if (dateOrder == DateOrder.YEAR_FIRST) {
                readAgainWithYearFirst(form);
            }
        }
    }

    private void readYears(TimeForm form) {
        group.readPairs(form.yearOfCentury, years);
        if (TimeForm.has(form.century)) {
            group.readPairs(form.century, pairs);
            for (int i = 0; i < group.size; i++) {
                years[i] += 100 * pairs[i];
            }
        } else {
            for (int i = 0; i < group.size; i++) {
                years[i] = fullYear(years[i]);
            }
        }
    }

    /** No order is from the century's last decades. Those years are what is left of times that stand for empty. */
    private static int fullYear(int twoDigits) {
        if (twoDigits == 99) {
            return 9999;
        }
        return twoDigits + (twoDigits >= 69 ? 1900 : 2000);
    }

    /** A form has its month either by name or in digits. The other of the two is 0. */
    private void setMidnights(int namedMonth, int[] monthOfCell, int[] dayOfCell) {
        for (int i = 0; i < group.size; i++) {
            seconds[i] = Days.midnight(years[i], namedMonth + monthOfCell[i], dayOfCell[i]);
        }
    }

    /** Only a date that exists in one order or the other is a clue. */
    private void noteClues(boolean shortYear, ParsedTimes times) {
        for (ExampleKind clue : DateOrderClues.KINDS) {
            int i = nextWithClue(clue, shortYear, 0);
            while (i < group.size && !existsInSomeOrder(i)) {
                i = nextWithClue(clue, shortYear, i + 1);
            }
            if (i < group.size) {
                times.firstRowByClue.merge(clue, group.rows[i], Math::min);
            }
        }
    }

    private int nextWithClue(ExampleKind clue, boolean shortYear, int from) {
        for (int i = from; i < group.size; i++) {
            if (DateOrderClues.clueOf(days[i], months[i], shortYear) == clue) {
                return i;
            }
        }
        return group.size;
    }

    private boolean existsInSomeOrder(int i) {
        return Days.midnight(years[i], Math.min(days[i], months[i]), Math.max(days[i], months[i])) != Times.NONE;
    }

    /** In 24/03/20, the year is in the place of the day, and the day in that of the year. */
    private void readAgainWithYearFirst(TimeForm form) {
        for (int i = 0; i < group.size; i++) {
            boolean fits = !TimeForm.has(form.century) && days[i] > 0;
            seconds[i] = fits ? Days.midnight(2000 + days[i], months[i], years[i] % 100) : Times.NONE;
        }
    }

    /** An hour with no minutes needs AM or PM. */
    private void addTimesOfDay(TimeForm form) {
        group.readPairs(form.hour, hours);
        group.readPairs(form.minute, minutes);
        group.readPairs(form.second, secondsOfMinute);
        if (form.halfDay.isPresent()) {
            for (int i = 0; i < group.size; i++) {
                hours[i] = hours[i] > 12 ? -1 : hours[i] % 12 + form.halfDay.getAsInt();
            }
        } else if (TimeForm.has(form.hour) && !TimeForm.has(form.minute)) {
            Arrays.fill(hours, 0, group.size, -1);
        }
        for (int i = 0; i < group.size; i++) {
            int timeOfDay = Days.timeOfDay(hours[i], minutes[i], secondsOfMinute[i]);
            seconds[i] = timeOfDay < 0 || seconds[i] == Times.NONE ? Times.NONE : seconds[i] + timeOfDay;
        }
    }

    private void readFractions(TimeForm form, TextCells text, ParsedTimes times) {
        int unit = Times.MICROS_PER_SECOND;
        for (int offset : form.fraction) {
            unit /= 10;
            for (int i = 0; i < group.size; i++) {
                int row = group.rows[i];
                times.micros[row] += (text.byteAt(text.start(row) + offset) - '0') * unit;
            }
        }
    }
}
