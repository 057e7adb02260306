package pickupbuffer.pipeline.checks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.jobs.durations.RoundTimes;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/**
 * A destination's landings or pickups look copied or booked, and not observed. A booked time that is learned as a
 * pickup loses the lead in every round, down to 0. It can be true of good data, so it only warns once a published date
 * has shown the same.
 */
final class ComputedTimesCheck implements ResultCheck {
    private static final int MAX_PERCENT = 60;
    private static final int MIN_ORDERS_TO_REFUSE = 1000;

    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        List<DestinationStats> suspect = input.destinations(airport -> looksCopied(airport) || looksBooked(airport));
        if (suspect.isEmpty()) {
            return Collections.emptyList();
        }
        boolean many = input.holdTooMany(suspect) && InputStats.ordersOf(suspect) >= MIN_ORDERS_TO_REFUSE;
        Finding.Status status = Finding.Status.ofRecurring(many, !result.wasOverTheLimit(CheckCode.COMPUTED_TIMES));
        return Collections.singletonList(Finding.of(CheckCode.COMPUTED_TIMES, status, message(suspect))
                .about(Lists.map(suspect, airport -> airport.code)));
    }

    private static boolean looksCopied(DestinationStats airport) {
        return isMost(airport.roundTimes().landedAsScheduled(), airport);
    }

    private static boolean looksBooked(DestinationStats airport) {
        RoundTimes times = airport.roundTimes();
        return isMost(times.roundAfterLanding(), airport) || isMost(times.roundAfterSchedule(), airport);
    }

    private static boolean isMost(long orders, DestinationStats airport) {
        return Limits.isOver(orders, MAX_PERCENT, airport.ordersWithDuration());
    }

    private static String message(List<DestinationStats> suspect) {
        List<String> sentences = new ArrayList<>();
        String copied = codes(suspect, ComputedTimesCheck::looksCopied);
        if (!copied.isEmpty()) {
            sentences.add("At " + copied + ", actual_landing looks copied: it equals scheduled_landing in over "
                    + MAX_PERCENT + "% of the orders. Leave it empty where it is not known, or give --flights.");
        }
        String booked = codes(suspect, ComputedTimesCheck::looksBooked);
        if (!booked.isEmpty()) {
            sentences.add(
                    "At " + booked + ", pickup_time looks booked: it is a multiple of 5 minutes after the landing in"
                            + " over " + MAX_PERCENT + "% of the orders. Give the time of the real pickup, with"
                            + " --column pickup_time=YOUR_NAME.");
        }
        return String.join(" ", sentences);
    }

    private static String codes(List<DestinationStats> airports, Predicate<DestinationStats> test) {
        return Words.list(airports.stream().filter(test).map(airport -> airport.code));
    }
}
