package pickupbuffer.rules;

import java.time.LocalTime;

/** Times travel as whole seconds since 1970: instants, or a place's clock readings counted as if it were UTC. */
public final class Times {
    /** An empty time. It is less than any other, as the order of versions requires. */
    public static final long NONE = Long.MIN_VALUE;

    public static final int MINUTES_PER_DAY = 1440;
    public static final int SECONDS_PER_DAY = 86_400;
    public static final int MICROS_PER_SECOND = 1_000_000;

    private Times() {}

    public static long day(long clockReading) {
        return Math.floorDiv(clockReading, (long) SECONDS_PER_DAY);
    }

    public static int minuteOfDay(long clockReading) {
        return (int) Math.floorMod(clockReading, (long) SECONDS_PER_DAY) / 60;
    }

    /** As {@code HH:MM}. */
    public static String clockText(int minuteOfDay) {
        return LocalTime.ofSecondOfDay(minuteOfDay * 60L).toString();
    }
}
