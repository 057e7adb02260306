package pickupbuffer.rules;

import java.time.LocalTime;

/**
 * On the path of a row, a time is a number of seconds since 1970. It is an instant unless its name says "local": local
 * seconds are what a place's clock shows, counted as if that were UTC.
 */
public final class Times {
    /** An empty time. It is less than any other, as the order of versions requires. */
    public static final long NONE = Long.MIN_VALUE;

    public static final int MINUTES_PER_DAY = 1440;
    public static final int SECONDS_PER_DAY = 86_400;
    public static final int MICROS_PER_SECOND = 1_000_000;

    private Times() {}

    public static long epochDay(long localSeconds) {
        return Math.floorDiv(localSeconds, (long) SECONDS_PER_DAY);
    }

    public static int minuteOfDay(long localSeconds) {
        return (int) Math.floorMod(localSeconds, (long) SECONDS_PER_DAY) / 60;
    }

    public static int minuteOfDay(LocalTime time) {
        return time.toSecondOfDay() / 60;
    }

    public static LocalTime timeOfDay(int minuteOfDay) {
        return LocalTime.ofSecondOfDay(minuteOfDay * 60L);
    }
}
