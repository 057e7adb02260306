package pickupbuffer.jobs.durations;

import pickupbuffer.rules.Order;

/** One destination's orders whose times look computed, and not observed. */
public final class RoundTimes {
    private static final long FIVE_MINUTES = 5 * 60;

    long landedAsScheduled;
    long roundAfterLanding;
    long roundAfterSchedule;

    /** The actual landing equals the scheduled one. */
    public long landedAsScheduled() {
        return landedAsScheduled;
    }

    /** The pickup is a whole multiple of 5 minutes after the actual landing. */
    public long roundAfterLanding() {
        return roundAfterLanding;
    }

    /** The same, after the scheduled landing. */
    public long roundAfterSchedule() {
        return roundAfterSchedule;
    }

    void add(Order order) {
        if (order.actualSeconds == order.scheduledSeconds) {
            landedAsScheduled++;
        }
        if ((order.pickupSeconds - order.actualSeconds) % FIVE_MINUTES == 0) {
            roundAfterLanding++;
        }
        if ((order.pickupSeconds - order.scheduledSeconds) % FIVE_MINUTES == 0) {
            roundAfterSchedule++;
        }
    }
}
