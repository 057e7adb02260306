package pickupbuffer.rules;

/** The gaps of some used orders, added up with no weights. The waits are measured from these. */
public final class GapTotals {
    public long recorded;
    public long waited;
    public long underAMinute;

    /** The sum of the gaps of the drivers who waited. */
    public long waitedSeconds;

    /** The sum of the other gaps. */
    public long loadingSeconds;

    /** An order that does not record its driver's arrival adds nothing. */
    public void add(Order order, GapRule rule) {
        if (!rule.recordsArrival(order)) {
            return;
        }
        long gap = GapRule.gapSeconds(order);
        recorded++;
        if (GapRule.isShort(gap)) {
            underAMinute++;
        }
        if (rule.showsWait(gap)) {
            waited++;
            waitedSeconds += gap;
        } else {
            loadingSeconds += GapRule.loadingSeconds(gap);
        }
    }

    public void add(GapTotals other) {
        recorded += other.recorded;
        waited += other.waited;
        underAMinute += other.underAMinute;
        waitedSeconds += other.waitedSeconds;
        loadingSeconds += other.loadingSeconds;
    }

    public GapCounts counts() {
        return new GapCounts(recorded, waited, underAMinute);
    }

    /** The mean gap of the drivers who did not wait, or 0 if all did. */
    public double meanLoadingSeconds() {
        return recorded == waited ? 0 : (double) loadingSeconds / (double) (recorded - waited);
    }

    /** Over all the drivers. One who waited did so for the gap less the loading, and any other for 0. */
    public double meanWaitSeconds(double meanLoadingSeconds) {
        return ((double) waitedSeconds - (double) waited * meanLoadingSeconds) / (double) recorded;
    }
}
