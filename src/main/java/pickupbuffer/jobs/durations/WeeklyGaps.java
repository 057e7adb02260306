package pickupbuffer.jobs.durations;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pickupbuffer.rules.GapCounts;
import pickupbuffer.rules.GapRule;
import pickupbuffer.rules.GapTotals;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.WeeklyWait;

/**
 * One destination's gaps for each of the last 13 weeks, counted back from the as-of date, and the waits that they show.
 */
final class WeeklyGaps {
    private static final int WEEKS = 13;
    private static final int MIN_ORDERS = 30;

    /** The latest week first. One more holds all the earlier days, which count only toward the loading. */
    final List<GapTotals> byWeek =
            Stream.generate(GapTotals::new).limit(WEEKS + 1).collect(toList());

    private final Window window;

    WeeklyGaps(Window window) {
        this.window = window;
    }

    void add(Order usedOrder, long scheduledEpochDay, GapRule rule) {
        long weeksBack = (window.lastEpochDay - scheduledEpochDay) / 7;
        byWeek.get((int) Math.min(WEEKS, weeksBack)).add(usedOrder, rule);
    }

    GapTotals wholeWindow() {
        GapTotals all = new GapTotals();
        byWeek.forEach(all::add);
        return all;
    }

    /** A week has no row if it has few orders, or if its arrivals cannot be trusted. */
    List<WeeklyWait> waits(String destination) {
        double loadingSeconds = wholeWindow().meanLoadingSeconds();
        List<WeeklyWait> waits = new ArrayList<>();
        for (int weeksBack = 0; weeksBack < WEEKS; weeksBack++) {
            GapTotals week = byWeek.get(weeksBack);
            GapCounts counts = week.counts();
            if (counts.recorded >= MIN_ORDERS && !counts.hasTooManyShortGaps()) {
                LocalDate firstDay = window.last().plusDays(1).minusWeeks(weeksBack + 1L);
                double passengerFirst = (double) counts.didNotWait() / (double) counts.recorded;
                waits.add(new WeeklyWait(
                        destination,
                        firstDay,
                        counts.recorded,
                        rounded(week.meanWaitSeconds(loadingSeconds) / 60, 2),
                        rounded(passengerFirst, 4)));
            }
        }
        return waits;
    }

    private static double rounded(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .doubleValue();
    }
}
