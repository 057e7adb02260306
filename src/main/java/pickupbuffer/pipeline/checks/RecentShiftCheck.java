package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** A destination's last week is unlike its earlier ones, as after a terminal move. */
final class RecentShiftCheck implements ResultCheck {
    private static final int MIN_ORDERS_IN_EACH = 30;

    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        List<DestinationStats> shifted = input.destinations(RecentShiftCheck::hasShifted);
        if (shifted.isEmpty()) {
            return Collections.emptyList();
        }
        return Collections.singletonList(Finding.warning(CheckCode.RECENT_SHIFT, message(shifted, input.window))
                .about(Lists.map(shifted, airport -> airport.code)));
    }

    private static boolean hasShifted(DestinationStats airport) {
        Histogram recent = airport.recentDurations();
        Histogram earlier = airport.earlierDurations();
        return recent.total() >= MIN_ORDERS_IN_EACH
                && earlier.total() >= MIN_ORDERS_IN_EACH
                && Math.abs(recent.median() - earlier.median()) > Limits.MAX_MINUTES_MOVED;
    }

    private static String message(List<DestinationStats> shifted, Window window) {
        Stream<String> medians = shifted.stream()
                .map(airport -> airport.code + " (" + airport.recentDurations().median() + " min, against "
                        + airport.earlierDurations().median() + ")");
        List<String> lines = Lists.map(shifted, airport -> Advice.changedLine(airport.code, window));
        return "The median of the last " + DestinationStats.RECENT_DAYS
                + " days is far from that of the earlier ones at " + Words.list(medians) + "."
                + Advice.ignoreDays("the change is real, as after a terminal move", lines);
    }
}
