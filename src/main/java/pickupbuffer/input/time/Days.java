package pickupbuffer.input.time;

import pickupbuffer.rules.Times;

/** Calendar arithmetic that refuses a bad date without the cost of an exception. */
final class Days {
    private static final int[] BEFORE_MONTH = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    private static final int YEAR_1_TO_1970 = 719_162;

    private Days() {}

    /** The clock reading at the start of the day, or {@link Times#NONE} if there is no such day. */
    static long midnight(int year, int month, int day) {
        if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1) {
            return Times.NONE;
        }
        boolean leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        if (day > BEFORE_MONTH[month] - BEFORE_MONTH[month - 1] + (leap && month == 2 ? 1 : 0)) {
            return Times.NONE;
        }
        int past = year - 1;
        int beforeYear = past * 365 + past / 4 - past / 100 + past / 400 - YEAR_1_TO_1970;
        return (long) (beforeYear + BEFORE_MONTH[month - 1] + (leap && month > 2 ? 1 : 0) + day - 1)
                * Times.SECONDS_PER_DAY;
    }

    /** Seconds since midnight, or -1. 24:00 is the end of the day. */
    static int timeOfDay(int hour, int minute, int second) {
        int seconds = hour * 3600 + minute * 60 + second;
        return (hour | minute | second) >= 0 && minute < 60 && second < 60 && seconds <= Times.SECONDS_PER_DAY
                ? seconds
                : -1;
    }
}
