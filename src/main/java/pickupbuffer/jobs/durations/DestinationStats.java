package pickupbuffer.jobs.durations;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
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

    /** By day of the window. It also counts orders that are ignored, or that found no landing in a flights table. */
    private long[] ordersByDay = {};

    DestinationStats(String code) {
        this.code = code;
    }

    /** Only outliers go into {@link #minutes} here. The reducer adds the used orders when it writes their totals. */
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

    public long ordersOn(int dayOfWindow) {
        return dayOfWindow < ordersByDay.length ? ordersByDay[dayOfWindow] : 0;
    }

    /** The first day of the window that has an order. */
    public int firstDay() {
        IntStream days = IntStream.range(0, ordersByDay.length);
        return days.filter(day -> ordersByDay[day] > 0).min().orElse(0);
    }

    void countDay(int dayOfWindow, long orders) {
        if (dayOfWindow >= ordersByDay.length) {
            ordersByDay = Arrays.copyOf(ordersByDay, dayOfWindow + 1);
        }
        ordersByDay[dayOfWindow] += orders;
    }

    void add(DestinationDurations stored) {
        for (int day = stored.getDays().size() - 1; day >= 0; day--) {
            countDay(day, stored.getDays().get(day));
        }
        outliers += stored.getOutliers();
        underAnHour += stored.getUnderAnHour();
        StoredTotals.addTo(minutes, stored.getMinutes());
        StoredTotals.addTo(recentMinutes, stored.getRecentMinutes());
    }

    DestinationDurations stored() {
        List<Long> days = Arrays.asList(ArrayUtils.toObject(ordersByDay));
        return new DestinationDurations(
                code, outliers, underAnHour, StoredTotals.store(minutes), StoredTotals.store(recentMinutes), days);
    }

    public DestinationSummary summary() {
        return new DestinationSummary(code, minutes.total(), outliers, minutes.median());
    }
}
