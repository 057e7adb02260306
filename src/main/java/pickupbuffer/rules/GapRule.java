package pickupbuffer.rules;

/**
 * What an order's gap shows. The gap is its pickup less its driver's arrival. One over the tolerance shows that the
 * driver waited for the passenger. A shorter one may be only the loading of bags.
 */
public final class GapRule {
    /** Nobody loads a car this quickly: the driver pressed both buttons at once. */
    private static final long SHORT_GAP_SECONDS = 60;

    private static final long LONGEST_GAP_SECONDS = Times.SECONDS_PER_DAY;

    public final int toleranceMinutes;

    public GapRule(int toleranceMinutes) {
        this.toleranceMinutes = toleranceMinutes;
    }

    /** No driver came a day early, or well after the pickup. Such an arrival counts as not recorded. */
    boolean recordsArrival(Order order) {
        if (order.driverArrivedSeconds == Times.NONE) {
            return false;
        }
        long gap = gapSeconds(order);
        return gap <= LONGEST_GAP_SECONDS && gap >= -toleranceMinutes * 60L;
    }

    boolean showsWait(long gapSeconds) {
        return gapSeconds > toleranceMinutes * 60L;
    }

    static long gapSeconds(Order order) {
        return order.pickupSeconds - order.driverArrivedSeconds;
    }

    static boolean isShort(long gapSeconds) {
        return gapSeconds < SHORT_GAP_SECONDS;
    }

    /** For a gap that shows no wait. */
    static long loadingSeconds(long gapSeconds) {
        return Math.max(0, gapSeconds);
    }
}
