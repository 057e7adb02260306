package pickupbuffer.jobs;

import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Version;

/**
 * Packs the flight and the times of an order or a landing into 64-bit words. Nearly every row takes three:
 *
 * <pre>
 *   word 0   | arrival key                   | change (2) | role (2) | completed (1) | wide (1) |
 *   word 1   | the latest of the four times (43)          | origin (21)                         |
 *   word 2   | driver arrived (16) | pickup (16) | actual landing (16) | scheduled landing (16) |
 * </pre>
 *
 * The third word has each time's distance from the latest, in seconds, plus one. A 0 stands for an empty time. A row
 * whose times lie over 18 hours apart is wide: it has a whole word for each time in place of the third.
 */
@SuppressWarnings("EnumOrdinal") // A block never outlives its run.
public final class RowCodec {
    public static final int USUAL_WORDS = 3;

    private static final int WIDE_WORDS = 6;
    private static final Version.Role[] ROLES = Version.Role.values();
    private static final Version.Change[] CHANGES = Version.Change.values();
    private static final int WIDE = 1;
    private static final int COMPLETED = 2;
    private static final int ROLE_SHIFT = 2;
    private static final int CHANGE_SHIFT = 4;
    private static final int TWO_BITS = 3;
    private static final int KEY_SHIFT = 6;
    private static final int DISTANCE_BITS = 16;
    private static final int EMPTY = 0;

    // The order of the times, in the third word from its low end, and in a wide row.
    private static final int SCHEDULED = 0;
    private static final int ACTUAL = 1;
    private static final int PICKUP = 2;
    private static final int DRIVER_ARRIVED = 3;

    private RowCodec() {}

    /** Writes all of the row but its update time. Returns where the next row starts. */
    public static int write(Version row, long[] words, int at) {
        // The pickup comes first because it is nearly always the latest, so the processor predicts each comparison.
        long latest = Math.max(row.pickupSeconds, row.driverArrivedSeconds);
        latest = Math.max(Math.max(latest, row.actualSeconds), row.scheduledSeconds);
        long scheduled = distance(row.scheduledSeconds, latest);
        long actual = distance(row.actualSeconds, latest);
        long pickup = distance(row.pickupSeconds, latest);
        long arrived = distance(row.driverArrivedSeconds, latest);
        boolean wide = (scheduled | actual | pickup | arrived) >>> DISTANCE_BITS != 0;
        int flags = row.change.ordinal() << CHANGE_SHIFT
                | row.role.ordinal() << ROLE_SHIFT
                | (row.completed ? COMPLETED : 0)
                | (wide ? WIDE : 0);
        words[at] = row.arrivalKey << KEY_SHIFT | flags;
        words[at + 1] = latest << AirportCode.BITS | row.origin;
        if (wide) {
            words[at + 2 + SCHEDULED] = row.scheduledSeconds;
            words[at + 2 + ACTUAL] = row.actualSeconds;
            words[at + 2 + PICKUP] = row.pickupSeconds;
            words[at + 2 + DRIVER_ARRIVED] = row.driverArrivedSeconds;
        } else {
            words[at + 2] =
                    ((arrived << DISTANCE_BITS | pickup) << DISTANCE_BITS | actual) << DISTANCE_BITS | scheduled;
        }
        return at + length(words, at);
    }

    /** The words that the row at this place takes. */
    public static int length(long[] words, int at) {
        return (words[at] & WIDE) != 0 ? WIDE_WORDS : USUAL_WORDS;
    }

    public static void readVersion(long[] words, int at, Version row) {
        row.arrivalKey = arrivalKey(words, at);
        row.role = ROLES[(int) words[at] >> ROLE_SHIFT & TWO_BITS];
        row.change = CHANGES[(int) words[at] >> CHANGE_SHIFT & TWO_BITS];
        row.completed = (words[at] & COMPLETED) != 0;
        row.origin = origin(words, at);
        row.scheduledSeconds = time(words, at, SCHEDULED);
        row.actualSeconds = time(words, at, ACTUAL);
        row.pickupSeconds = time(words, at, PICKUP);
        row.driverArrivedSeconds = time(words, at, DRIVER_ARRIVED);
    }

    static void readOrder(long[] words, int at, Order order) {
        order.arrivalKey = arrivalKey(words, at);
        order.origin = origin(words, at);
        order.scheduledSeconds = time(words, at, SCHEDULED);
        order.actualSeconds = time(words, at, ACTUAL);
        order.pickupSeconds = time(words, at, PICKUP);
        order.driverArrivedSeconds = time(words, at, DRIVER_ARRIVED);
    }

    static Landing readLanding(long[] words, int at) {
        return new Landing(
                arrivalKey(words, at), origin(words, at), time(words, at, SCHEDULED), time(words, at, ACTUAL));
    }

    static long arrivalKey(long[] words, int at) {
        return words[at] >>> KEY_SHIFT;
    }

    private static int origin(long[] words, int at) {
        return (int) words[at + 1] & ((1 << AirportCode.BITS) - 1);
    }

    private static long distance(long time, long latest) {
        return time == Times.NONE ? EMPTY : latest - time + 1;
    }

    private static long time(long[] words, int at, int which) {
        if ((words[at] & WIDE) != 0) {
            return words[at + 2 + which];
        }
        long distance = (words[at + 2] >>> (which * DISTANCE_BITS)) & ((1 << DISTANCE_BITS) - 1);
        return distance == EMPTY ? Times.NONE : (words[at + 1] >> AirportCode.BITS) - distance + 1;
    }
}
