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

    // The three numbers of each cell's date, or of its clock.
    private final int[] first;
    private final int[] second;
    private final int[] third;

    FormReader(ShapeGroup group, DateOrder dateOrder, boolean ignoreOffsets) {
        this.group = group;
        this.dateOrder = dateOrder;
        zoneSuffix = new ZoneSuffix(group, ignoreOffsets);
        seconds = new long[group.rows.length];
        first = new int[seconds.length];
        second = new int[seconds.length];
        third = new int[seconds.length];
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
            group.readPairs(offset, first);
            for (int i = 0; i < group.size; i++) {
                seconds[i] = seconds[i] * 100 + first[i];
            }
        }
    }

    private void readDates(TimeForm form, ParsedTimes times) {
        readYears(form);
        group.readPairs(form.day, first);
        group.readPairs(form.month, second);
        boolean monthFirst = form.slashed && dateOrder != DateOrder.DAY_FIRST;
        setMidnights(form.namedMonth, monthFirst ? first : second, monthFirst ? second : first);
        if (form.slashed) {
            noteClues(!TimeForm.has(form.century), times);
            if (dateOrder == DateOrder.YEAR_FIRST) {
                readAgainWithYearFirst(form);
            }
        }
    }

    private void readYears(TimeForm form) {
        group.readPairs(form.yearOfCentury, third);
        if (TimeForm.has(form.century)) {
            group.readPairs(form.century, first);
            for (int i = 0; i < group.size; i++) {
                third[i] += 100 * first[i];
            }
        } else {
            for (int i = 0; i < group.size; i++) {
                third[i] = fullYear(third[i]);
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

    private void setMidnights(int namedMonth, int[] months, int[] days) {
        for (int i = 0; i < group.size; i++) {
            seconds[i] = Days.midnight(third[i], namedMonth + months[i], days[i]);
        }
    }

    /** Only a date that exists in one order or the other is a clue. */
    private void noteClues(boolean shortYear, ParsedTimes times) {
        for (int i = 0; i < group.size; i++) {
            ExampleKind clue = DateOrderClues.clueOf(first[i], second[i], shortYear);
            if (clue != null && times.isFirstClue(clue, group.rows[i])) {
                long lesserAsMonth =
                        Days.midnight(third[i], Math.min(first[i], second[i]), Math.max(first[i], second[i]));
                if (lesserAsMonth != Times.NONE) {
                    times.firstRowByClue.put(clue, group.rows[i]);
                }
            }
        }
    }

    private void readAgainWithYearFirst(TimeForm form) {
        for (int i = 0; i < group.size; i++) {
            boolean fits = !TimeForm.has(form.century) && first[i] > 0;
            seconds[i] = fits ? Days.midnight(2000 + first[i], second[i], third[i] % 100) : Times.NONE;
        }
    }

    /** An hour with no minutes needs AM or PM. */
    private void addTimesOfDay(TimeForm form) {
        group.readPairs(form.hour, first);
        group.readPairs(form.minute, second);
        group.readPairs(form.second, third);
        if (form.halfDay.isPresent()) {
            for (int i = 0; i < group.size; i++) {
                first[i] = first[i] > 12 ? -1 : first[i] % 12 + form.halfDay.getAsInt();
            }
        } else if (TimeForm.has(form.hour) && !TimeForm.has(form.minute)) {
            Arrays.fill(first, 0, group.size, -1);
        }
        for (int i = 0; i < group.size; i++) {
            int timeOfDay = Days.timeOfDay(first[i], second[i], third[i]);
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
