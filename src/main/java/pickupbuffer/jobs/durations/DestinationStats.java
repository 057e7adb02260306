package pickupbuffer.jobs.durations;

import pickupbuffer.avro.DestinationDurations;
import pickupbuffer.avro.DestinationSummary;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.Times;

/** One destination's durations, outliers included: times in the wrong zone show in them. */
public final class DestinationStats {
    public static final int RECENT_DAYS = 7;

    /** Farther than any two zones are apart. Beyond it, durations are counted at the edge. */
    private static final long MAX_SECONDS = 2 * Times.SECONDS_PER_DAY;

    public final String code;
    public final Histogram minutes = new Histogram();
    public final Histogram recentMinutes = new Histogram();
    public long outliers;
    public long underAnHour;

    DestinationStats(String code) {
        this.code = code;
    }

    /** Used orders reach {@link #minutes} later, a whole total at a time. */
    void add(long seconds, Outcome outcome, boolean recent) {
        boolean outlier = outcome != Outcome.USED;
        underAnHour += seconds < 3600 ? 1 : 0;
        if (outlier || recent) {
            int minute = Rounding.UP.minutes(Math.max(-MAX_SECONDS, Math.min(MAX_SECONDS, seconds)));
            if (outlier) {
                outliers++;
                minutes.add(minute, 1);
            }
            if (recent) {
                recentMinutes.add(minute, 1);
            }
        }
    }

    void add(DestinationDurations stored) {
        outliers += stored.getOutliers();
        underAnHour += stored.getUnderAnHour();
        StoredTotals.addTo(minutes, stored.getMinutes());
        StoredTotals.addTo(recentMinutes, stored.getRecentMinutes());
    }

    DestinationDurations stored() {
        return new DestinationDurations(
                code, outliers, underAnHour, StoredTotals.store(minutes), StoredTotals.store(recentMinutes));
    }

    public DestinationSummary summary() {
        return new DestinationSummary(code, minutes.total(), outliers, minutes.median());
    }
}
