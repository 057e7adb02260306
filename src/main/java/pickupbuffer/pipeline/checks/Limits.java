package pickupbuffer.pipeline.checks;

import java.util.stream.LongStream;

/** The limits that several checks share, and exact comparisons with a percentage. */
final class Limits {
    /** With fewer orders, a destination or a table is not checked. */
    static final int MIN_ORDERS = 100;

    /** Suspect destinations that hold more of the orders than this stop a run. */
    static final int MAX_PERCENT_SUSPECT = 5;

    /** A destination's median duration that moves by more than this is a change, and not chance. */
    static final int MAX_MINUTES_MOVED = 15;

    /** With fewer orders on a usual day or in a usual week, an empty one may be chance. */
    static final int MIN_USUAL_ORDERS = 20;

    /** A day or a week with less than this share of the usual orders is nearly empty. */
    static final int NEARLY_EMPTY_PERCENT = 10;

    private Limits() {}

    static boolean isOver(long part, int percent, long whole) {
        return part * 100 > whole * percent;
    }

    static boolean isUnder(long part, int percent, long whole) {
        return part * 100 < whole * percent;
    }

    /** The upper of two middle values, or 0 if there is none. */
    static long median(LongStream values) {
        long[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }
}
