package pickupbuffer.jobs.durations;

import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.HistogramBuilder;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Window;

/** One destination's durations, outliers included: times in the wrong zone show in them. */
public final class DestinationStats {
    public static final int RECENT_DAYS = 7;

    /** Farther than any two zones are apart. Beyond it, durations are counted at the edge. */
    private static final long MAX_SECONDS = 2L * Times.SECONDS_PER_DAY;

    private static final long SECONDS_PER_HOUR = 3600;

    public final String code;

    final HistogramBuilder minutes = new HistogramBuilder(new Histogram());
    final HistogramBuilder recentMinutes = new HistogramBuilder(new Histogram());
    final DailyCounts ordersByDay;
    final WeeklyGaps gaps;
    final RoundTimes roundTimes = new RoundTimes();
    long outliers;
    long underAnHour;
    long withArrival;
    long recentWithArrival;

    DestinationStats(String code, Window window) {
        this.code = code;
        ordersByDay = new DailyCounts(window);
        gaps = new WeeklyGaps(window);
    }

    public long ordersWithDuration() {
        return minutes.finish().total();
    }

    public long outliers() {
        return outliers;
    }

    /** Those whose duration is at most this, which may be negative. */
    public long ordersUpTo(int durationMinutes) {
        return minutes.finish().countUpTo(durationMinutes);
    }

    public long ordersUnderAnHour() {
        return underAnHour;
    }

    /** Of the orders of the window's last {@link #RECENT_DAYS} days, those that have {@code driver_arrived}. */
    public long recentOrdersWithArrival() {
        return recentWithArrival;
    }

    public long earlierOrdersWithArrival() {
        return withArrival - recentWithArrival;
    }

    public RoundTimes roundTimes() {
        return roundTimes;
    }

    public int medianMinutes() {
        return minutes.finish().median();
    }

    /** The durations of the window's last {@link #RECENT_DAYS} days, in minutes. */
    public Histogram recentDurations() {
        return recentMinutes.finish();
    }

    public Histogram earlierDurations() {
        return minutes.finish().minus(recentDurations());
    }

    /**
     * By the local date of the scheduled landing. Unlike {@link #ordersWithDuration}, it counts orders on ignored days
     * too, and those that found no landing in a flights table, by the date of their pickup.
     */
    public DailyCounts completedOrdersByDay() {
        return ordersByDay;
    }

    void addDuration(long seconds, Outcome outcome, boolean recent) {
        if (seconds < SECONDS_PER_HOUR) {
            underAnHour++;
        }
        if (outcome != Outcome.USED) {
            outliers++;
        }
        minutes.add(minuteOf(seconds));
        if (recent) {
            recentMinutes.add(minuteOf(seconds));
        }
    }

    void addArrival(boolean recent) {
        withArrival++;
        if (recent) {
            recentWithArrival++;
        }
    }

    private static int minuteOf(long seconds) {
        return Rounding.UP.minutes(Math.max(-MAX_SECONDS, Math.min(MAX_SECONDS, seconds)));
    }
}
