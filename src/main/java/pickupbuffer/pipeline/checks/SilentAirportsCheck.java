package pickupbuffer.pipeline.checks;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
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
            Optional<String> week = silentWeek(input, airport);
            Optional<String> silence = week.isPresent() ? week : silentTwoDays(input, airport);
            silence.ifPresent(counts -> silent.put(airport.code, airport.code + " (" + counts + ")"));
        }
        if (silent.isEmpty()) {
            return Collections.emptyList();
        }
        String message = "Under a tenth of the usual orders have come lately at " + Words.list(silent.values().stream())
                + ". Check that they still reach the input." + Advice.ifClosed(silent.keySet());
        return Collections.singletonList(
                Finding.warning(CheckCode.SILENT_AIRPORTS, message).about(silent.keySet()));
    }

    /** The counts in words, if the last week is nearly empty. */
    private static Optional<String> silentWeek(InputStats input, DestinationStats airport) {
        long usual = usualWeek(input, airport);
        OptionalLong last = ordersInWeek(input, airport, 0);
        if (!last.isPresent() || !isNearlyEmpty(last.getAsLong(), usual)) {
            return Optional.empty();
        }
        return Optional.of(last.getAsLong() + " in the last " + WEEK + " days, against " + usual);
    }

    /** The counts in words, if each of the last two days is nearly empty. */
    private static Optional<String> silentTwoDays(InputStats input, DestinationStats airport) {
        if (airport.ordersWithDuration() < Limits.MIN_ORDERS) {
            return Optional.empty();
        }
        long orders = 0;
        long usualOrders = 0;
        for (LocalDate date : Arrays.asList(input.window.last().minusDays(1), input.window.last())) {
            long onThatDay = airport.completedOrdersByDay().on(date);
            long usual = usualDay(input, airport, date);
            if (input.ignoredDays.coverAirport(airport.code, date) || !isNearlyEmpty(onThatDay, usual)) {
                return Optional.empty();
            }
            orders += onThatDay;
            usualOrders += usual;
        }
        return Optional.of(orders + " in the last 2 days, against " + usualOrders);
    }

    private static boolean isNearlyEmpty(long orders, long usual) {
        return usual >= Limits.MIN_USUAL_ORDERS && Limits.isUnder(orders, Limits.NEARLY_EMPTY_PERCENT, usual);
    }

    /** The median of the same weekday in earlier weeks, back to the destination's first order. */
    private static long usualDay(InputStats input, DestinationStats airport, LocalDate date) {
        LocalDate firstOrder = firstOrder(input, airport);
        LongStream.Builder counts = LongStream.builder();
        for (LocalDate day = date.minusWeeks(1); !day.isBefore(firstOrder); day = day.minusWeeks(1)) {
            if (!input.ignoredDays.coverAirport(airport.code, day)) {
                counts.add(airport.completedOrdersByDay().on(day));
            }
        }
        return Limits.median(counts.build());
    }

    private static LocalDate firstOrder(InputStats input, DestinationStats airport) {
        return airport.completedOrdersByDay().firstDayWithAny().orElse(input.window.first());
    }

    /** The median of the whole weeks before the last, back to that of the destination's first order. */
    private static long usualWeek(InputStats input, DestinationStats airport) {
        LocalDate firstOrder = firstOrder(input, airport);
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
