package pickupbuffer.input.time;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.stream.IntStream;
import pickupbuffer.rules.Times;

/** Calendar arithmetic that refuses a bad date without the cost of an exception. */
final class Days {
    private static final int FIRST_YEAR = 2000;
    private static final int MONTHS = 1200;
    /** The first day of each month of this century, and one more. A look-up is quicker than dividing. */
    private static final int[] MONTH_STARTS = IntStream.rangeClosed(0, MONTHS)
            .map(month -> (int) LocalDate.of(FIRST_YEAR, 1, 1).plusMonths(month).toEpochDay())
            .toArray();

    private Days() {}

    /** The clock reading at the start of the day, or {@link Times#NONE} if there is no such day. */
    static long midnight(int year, int month, int day) {
        int index = (year - FIRST_YEAR) * 12 + month - 1;
        if (month < 1 || month > 12 || index < 0 || index >= MONTHS) {
            return midnightOutsideTable(year, month, day);
        }
        long epochDay = MONTH_STARTS[index] + day - 1L;
        return day >= 1 && epochDay < MONTH_STARTS[index + 1] ? epochDay * Times.SECONDS_PER_DAY : Times.NONE;
    }

    private static long midnightOutsideTable(int year, int month, int day) {
        boolean exists = year >= 1
                && year <= 9999
                && month >= 1
                && month <= 12
                && YearMonth.of(year, month).isValidDay(day);
        return exists ? LocalDate.of(year, month, day).toEpochDay() * Times.SECONDS_PER_DAY : Times.NONE;
    }

    /** Seconds since midnight, or -1. 24:00 is the end of the day. */
    static int timeOfDay(int hour, int minute, int second) {
        int seconds = hour * 3600 + minute * 60 + second;
        boolean inRange = (hour | minute | second) >= 0 && minute < 60 && second < 60;
        return inRange && seconds <= Times.SECONDS_PER_DAY ? seconds : -1;
    }
}
