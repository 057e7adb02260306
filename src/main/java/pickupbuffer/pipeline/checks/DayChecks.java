package pickupbuffer.pipeline.checks;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import pickupbuffer.common.text.Words;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.pipeline.checks.CheckResults.Status;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Window;

/** Compares the days of a run's window with each other. These only warn. */
public final class DayChecks {
    static final int MAX_MINUTES_MOVED = 15;
    private static final int WEEK = DestinationStats.RECENT_DAYS;

    /** With fewer orders on a usual day or in a usual week, an empty one may be chance. */
    private static final int MIN_USUAL_ORDERS = 20;

    private static final int MIN_RECENT_ORDERS = 30;

    private final RunStats stats;
    private final CheckResults results;
    private final Window window;
    private final int days;

    public DayChecks(RunStats stats, CheckResults results) {
        this.stats = stats;
        this.results = results;
        window = stats.config.rules.periods.window;
        days = (int) (window.lastDay - window.firstDay + 1);
    }

    public void apply() {
        long[] orders = new long[days];
        for (DestinationStats place : stats.durations.destinations()) {
            Arrays.setAll(orders, day -> orders[day] + place.ordersOn(day));
        }
        checkFreshness(orders);
        checkEmptyDays(orders);
        checkSilentAirports();
        checkRecentMedians();
    }

    /** The line that drops all of an airport's orders from before the last week. */
    static String lineForChange(String airport, Window window) {
        return airport + ",,," + window.last().minusDays(WEEK) + ",changed";
    }

    private void checkFreshness(long[] orders) {
        LocalDate newest = LocalDate.parse(stats.summary.getNewestUsedDate());
        long age = window.lastDay + 1 - newest.toEpochDay();
        List<Window> gaps = ranges(day ->
                orders[day] >= MIN_USUAL_ORDERS && stats.durations.unmatchedByDay.countOf(day) * 10 > orders[day] * 9);
        String old = "The newest used order is " + age + " days old, from " + newest + ". ";
        if (age > WEEK && stats.lacksLandingsAfter(newest.toEpochDay())) {
            String advice = "Later orders find no landing: check that the flights table is up to date.";
            results.warn(Check.STALE_FLIGHTS, old + advice);
        } else if (!gaps.isEmpty()) {
            String message = "The flights table has almost no landings for the orders of " + describe(gaps);
            results.warn(Check.STALE_FLIGHTS, message + ". Check that it is whole and up to date.");
        } else if (age > WEEK) {
            results.warn(Check.STALE_ORDERS, old + "Check that the input is up to date.");
        }
    }

    /** A day is nearly empty with under a tenth of the median of the days that have any orders. */
    private void checkEmptyDays(long[] orders) {
        IntStream counted =
                IntStream.range(0, days).filter(day -> orders[day] > 0 && !isIgnored(AirportCode.NONE, day));
        long usual = median(counted.mapToLong(day -> orders[day]));
        List<Window> gaps = ranges(day -> orders[day] * 10 < usual);
        if (usual >= MIN_USUAL_ORDERS && !gaps.isEmpty()) {
            Stream<String> lines = gaps.stream().map(gap -> ",," + gap.first() + "," + gap.last() + ",empty");
            String message = "These days are missing or nearly empty, where a usual day has " + usual + " orders: "
                    + describe(gaps) + "." + CheckResults.ignoreAdvice("that is right", lines);
            results.warn(Check.EMPTY_DAYS, message);
        }
    }

    /** A usual week is the median one, from the destination's first order up to the last week. */
    private void checkSilentAirports() {
        Map<String, String> silent = new LinkedHashMap<>();
        for (DestinationStats place : stats.durations.destinations()) {
            int weeks = Math.min(days / WEEK, (days - place.firstDay() + WEEK - 1) / WEEK);
            LongStream earlier = IntStream.range(1, weeks).mapToLong(week -> ordersInWeek(place, week));
            long usual = median(earlier.filter(count -> count >= 0));
            long last = ordersInWeek(place, 0);
            if (usual >= MIN_USUAL_ORDERS && last >= 0 && last * 10 < usual) {
                silent.put(place.code, place.code + " (" + last + ", against " + usual + ")");
            }
        }
        if (!silent.isEmpty()) {
            String message = "The last " + WEEK + " days have under a tenth of a usual week's orders at "
                    + Words.list(silent.values().stream()) + ". Check that they still reach the input."
                    + CheckResults.closedAdvice(silent.keySet());
            results.add(Check.SILENT_AIRPORTS, Status.WARNED, silent.keySet(), message);
        }
    }

    private void checkRecentMedians() {
        Map<String, String> moved = new LinkedHashMap<>();
        for (DestinationStats place : stats.destinations(each -> each.recentMinutes.total() >= MIN_RECENT_ORDERS)) {
            Histogram earlier = new Histogram().merge(place.minutes, 1).merge(place.recentMinutes, -1);
            int recent = place.recentMinutes.median();
            if (earlier.total() >= MIN_RECENT_ORDERS && Math.abs(recent - earlier.median()) > MAX_MINUTES_MOVED) {
                moved.put(place.code, place.code + " (" + recent + " min, against " + earlier.median() + ")");
            }
        }
        if (!moved.isEmpty()) {
            Stream<String> lines = moved.keySet().stream().map(code -> lineForChange(code, window));
            String message = "The median of the last " + WEEK + " days is far from that of the earlier ones at "
                    + Words.list(moved.values().stream()) + "."
                    + CheckResults.ignoreAdvice("the change is real, as after a terminal move", lines);
            results.add(Check.RECENT_SHIFT, Status.WARNED, moved.keySet(), message);
        }
    }

    /** Weeks count back from the as-of date. Ignored days are made up for in proportion, and -1 means that all are. */
    private long ordersInWeek(DestinationStats place, int week) {
        int airport = AirportCode.parse(place.code);
        LongSummaryStatistics counted = IntStream.range(days - (week + 1) * WEEK, days - week * WEEK)
                .filter(day -> !isIgnored(airport, day))
                .mapToLong(place::ordersOn)
                .summaryStatistics();
        return counted.getCount() == 0 ? -1 : counted.getSum() * WEEK / counted.getCount();
    }

    private boolean isIgnored(int airport, int dayOfWindow) {
        return stats.config.ignoredDays.cover(FlightNumber.NONE, airport, window.firstDay + dayOfWindow);
    }

    /** The runs of days of the window that pass the test, and are not ignored. */
    private List<Window> ranges(IntPredicate test) {
        List<Window> ranges = new ArrayList<>();
        for (int start = 0, day = 0; day <= days; day++) {
            if (day == days || !test.test(day) || isIgnored(AirportCode.NONE, day)) {
                if (day > start) {
                    ranges.add(new Window(window.firstDay + start, window.firstDay + day - 1));
                }
                start = day + 1;
            }
        }
        return ranges;
    }

    private static String describe(List<Window> ranges) {
        return Words.list(ranges.stream().map(days -> days.firstDay == days.lastDay ? days.first() : days));
    }

    private static long median(LongStream values) {
        long[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    }
}
