package pickupbuffer.pipeline.checks;

import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import pickupbuffer.common.text.Words;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** A destination's orders have nearly stopped, as when its feed is broken. */
final class SilentAirportsCheck implements ResultCheck {
    private static final int WEEK = 7;

    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        Map<String, String> silent = new LinkedHashMap<>();
        for (DestinationStats airport : input.durations.destinations()) {
            long usual = usualWeek(input, airport);
            OptionalLong last = ordersInWeek(input, airport, 0);
            if (usual >= Limits.MIN_USUAL_ORDERS
                    && last.isPresent()
                    && Limits.isUnder(last.getAsLong(), Limits.NEARLY_EMPTY_PERCENT, usual)) {
                silent.put(airport.code, airport.code + " (" + last.getAsLong() + ", against " + usual + ")");
            }
        }
        if (silent.isEmpty()) {
            return Collections.emptyList();
        }
        String message = "The last " + WEEK + " days have under a tenth of a usual week's orders at "
                + Words.list(silent.values().stream()) + ". Check that they still reach the input."
                + Advice.ifClosed(silent.keySet());
        return Collections.singletonList(
                Finding.warning(CheckCode.SILENT_AIRPORTS, message).about(silent.keySet()));
    }

    /** The median of the whole weeks before the last, back to that of the destination's first order. */
    private static long usualWeek(InputStats input, DestinationStats airport) {
        LocalDate firstOrder = airport.completedOrdersByDay().firstDayWithAny().orElse(input.window.first());
        int weeksSinceFirstOrder = (Window.of(firstOrder, input.window.last()).length() + WEEK - 1) / WEEK;
        LongStream.Builder counts = LongStream.builder();
        for (int week = 1; week < Math.min(input.window.length() / WEEK, weeksSinceFirstOrder); week++) {
            ordersInWeek(input, airport, week).ifPresent(counts);
        }
        return Limits.median(counts.build());
    }

    /** Weeks count back from the as-of date. Ignored days are made up for in proportion. Empty if all are ignored. */
    private static OptionalLong ordersInWeek(InputStats input, DestinationStats airport, int weeksBack) {
        LocalDate last = input.window.last().minusWeeks(weeksBack);
        LongSummaryStatistics counted = Window.of(last.minusDays(WEEK - 1), last).dates().stream()
                .filter(date -> !input.ignoredDays.coverAirport(airport.code, date))
                .mapToLong(airport.completedOrdersByDay()::on)
                .summaryStatistics();
        return counted.getCount() == 0
                ? OptionalLong.empty()
                : OptionalLong.of(counted.getSum() * WEEK / counted.getCount());
    }
}
