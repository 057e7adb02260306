package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.avro.DestinationSummary;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.text.Words;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.pipeline.checks.CheckResults.Status;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Window;

/** Compares a result with the previous published date, and the days of its own window with each other. */
public final class ChangeChecks {
    private static final int FRESH_DAYS = 7;
    private static final int MAX_MINUTES_MOVED = 15;
    /** With fewer orders on a usual day, an empty one may be chance. */
    private static final int MIN_ORDERS_A_DAY = 20;

    private static final int MIN_RECENT_ORDERS = 30;

    private final RunStats stats;
    private final CheckResults results;

    public ChangeChecks(RunStats stats, CheckResults results) {
        this.stats = stats;
        this.results = results;
    }

    public void compareCoverage(long withBuffer, long before, LocalDate previous) {
        if (withBuffer * 2 < before) {
            results.add(
                    Check.FEWER_BUFFERS,
                    Status.REFUSED,
                    "Only " + Words.number(withBuffer) + " flights get a buffer, fewer than half of the "
                            + Words.number(before) + " on " + previous + ". Part of the input may be missing.");
        }
    }

    public void compareDestinations(Summary previous) {
        Map<String, DestinationSummary> now = stats.summary.getDestinations().stream()
                .collect(toMap(DestinationSummary::getDestination, place -> place));
        Map<DestinationSummary, String> changed = new LinkedHashMap<>();
        previous.getDestinations().stream()
                .filter(place -> place.getOrders() >= RunStats.MIN_ORDERS)
                .sorted(Comparator.comparingLong(place -> -place.getOrders()))
                .forEach(place ->
                        change(place, now.get(place.getDestination())).ifPresent(words -> changed.put(place, words)));
        long orders = changed.keySet().stream()
                .mapToLong(DestinationSummary::getOrders)
                .sum();
        if (orders > 0) {
            boolean many = orders * 100 > Outcomes.orders(previous.getOrderRows()) * RunStats.MAX_PERCENT_SUSPECT;
            results.add(
                    Check.DESTINATIONS_CHANGED,
                    Status.of(many),
                    changed.keySet().stream()
                            .map(DestinationSummary::getDestination)
                            .collect(toList()),
                    "Since " + previous.getAsOf() + ", " + Words.list(changed.values().stream())
                            + ". Check that the input is whole, and that its times and settings are as they were.");
        }
    }

    public void lookAtTheDays() {
        long age = ChronoUnit.DAYS.between(
                LocalDate.parse(stats.summary.getNewestUsedDate()), stats.config.rules.periods.asOf());
        if (age > FRESH_DAYS) {
            results.warn("The newest used order is " + age + " days old, from " + stats.summary.getNewestUsedDate()
                    + ". Check that the input is up to date.");
        }
        warnOfEmptyDays();
        List<String> moved = new ArrayList<>();
        for (DestinationStats place : stats.destinations(place -> place.recentMinutes.total() >= MIN_RECENT_ORDERS)) {
            Histogram earlier = place.minutes.copy();
            earlier.subtract(place.recentMinutes);
            if (earlier.total() >= MIN_RECENT_ORDERS
                    && Math.abs(place.recentMinutes.median() - earlier.median()) > MAX_MINUTES_MOVED) {
                moved.add(place.code + " (" + place.recentMinutes.median() + " min, against " + earlier.median() + ")");
            }
        }
        if (!moved.isEmpty()) {
            results.warn("The median of the last " + DestinationStats.RECENT_DAYS
                    + " days is far from that of the earlier ones at " + Words.list(moved.stream()) + ".");
        }
    }

    /** A day is nearly empty with under a tenth of the median of the days that have any. */
    private void warnOfEmptyDays() {
        long[] days = stats.durations.ordersByDay;
        long[] busy = Arrays.stream(days).filter(orders -> orders > 0).sorted().toArray();
        long usual = busy[busy.length / 2];
        long firstDay = stats.config.rules.periods.window().firstDay;
        List<String> gaps = new ArrayList<>();
        int start = 0;
        for (int day = 0; day <= days.length; day++) {
            if (day == days.length || days[day] * 10 >= usual) {
                if (day > start) {
                    Window gap = new Window(firstDay + start, firstDay + day - 1);
                    gaps.add(day - start == 1 ? gap.first().toString() : gap.toString());
                }
                start = day + 1;
            }
        }
        if (usual >= MIN_ORDERS_A_DAY && !gaps.isEmpty()) {
            results.warn("These days are missing or nearly empty, where a usual day has " + usual + " orders: "
                    + Words.list(gaps.stream()) + ".");
        }
    }

    private static Optional<String> change(DestinationSummary before, DestinationSummary now) {
        long orders = now == null ? 0 : now.getOrders();
        if (orders * 2 < before.getOrders()) {
            return Optional.of(before.getDestination() + " has gone from " + Words.number(before.getOrders())
                    + " orders to " + Words.number(orders));
        }
        return Math.abs(now.getMedianMinutes() - before.getMedianMinutes()) > MAX_MINUTES_MOVED
                ? Optional.of("the median at " + before.getDestination() + " has gone from " + before.getMedianMinutes()
                        + " to " + now.getMedianMinutes() + " minutes")
                : Optional.empty();
    }
}
