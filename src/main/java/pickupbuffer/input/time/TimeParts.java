package pickupbuffer.input.time;

/**
 * The numbers of a date and time side by side in one {@code long}, so that one pass over the text can add them all up.
 *
 * <pre>
 *   bits  49-62  42-48  35-41  28-34  21-27   14-20   7-13       0-6
 *         year   month  day    hour   minute  second  zone hour  zone minute
 * </pre>
 *
 * An epoch has none of these, and takes the whole word.
 */
final class TimeParts {
    private static final int BITS = 7;
    private static final int ZONE_MINUTE = 0;
    private static final int ZONE_HOUR = BITS;
    private static final int SECOND = 2 * BITS;
    private static final int MINUTE = 3 * BITS;
    private static final int HOUR = 4 * BITS;
    private static final int DAY = 5 * BITS;
    private static final int MONTH = 6 * BITS;
    private static final int YEAR = 7 * BITS;

    /** The named groups of a {@link TimeForm}'s patterns that hold these numbers. */
    enum Group {
        YEAR(TimeParts.YEAR),
        MONTH(TimeParts.MONTH),
        DAY(TimeParts.DAY),
        HOUR(TimeParts.HOUR),
        MINUTE(TimeParts.MINUTE),
        SECOND(TimeParts.SECOND),
        ZONEHOUR(ZONE_HOUR),
        ZONEMINUTE(ZONE_MINUTE),
        EPOCH(0);

        /** What a 1 in its last digit adds to the word. */
        final long unit;

        Group(int shift) {
            unit = 1L << shift;
        }
    }

    private TimeParts() {}

    static int year(long parts) {
        return (int) (parts >>> YEAR);
    }

    static int month(long parts) {
        return twoDigits(parts, MONTH);
    }

    static int day(long parts) {
        return twoDigits(parts, DAY);
    }

    static int hour(long parts) {
        return twoDigits(parts, HOUR);
    }

    static int minute(long parts) {
        return twoDigits(parts, MINUTE);
    }

    static int second(long parts) {
        return twoDigits(parts, SECOND);
    }

    static int zoneHour(long parts) {
        return twoDigits(parts, ZONE_HOUR);
    }

    static int zoneMinute(long parts) {
        return twoDigits(parts, ZONE_MINUTE);
    }

    private static int twoDigits(long parts, int shift) {
        return (int) (parts >>> shift) & ((1 << BITS) - 1);
    }
}
