package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** Far fewer of a destination's orders say when the driver arrived, as when the drivers' app stops sending it. */
final class FewerArrivalsCheck implements ResultCheck {
    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        List<DestinationStats> fallen = input.destinations(FewerArrivalsCheck::hasFallenByHalf);
        if (fallen.isEmpty()) {
            return Collections.emptyList();
        }
        String message =
                "In the last " + DestinationStats.RECENT_DAYS + " days, far fewer orders have driver_arrived at "
                        + Words.list(fallen.stream().map(FewerArrivalsCheck::shares))
                        + ". Check that the drivers' app still sends it.";
        return Collections.singletonList(
                Finding.warning(CheckCode.FEWER_ARRIVALS, message).about(Lists.map(fallen, airport -> airport.code)));
    }

    private static boolean hasFallenByHalf(DestinationStats airport) {
        long recent = airport.recentDurations().total();
        long earlier = airport.earlierDurations().total();
        if (recent < Limits.MIN_ORDERS || earlier < Limits.MIN_ORDERS) {
            return false;
        }
        double recentShare = (double) airport.recentOrdersWithArrival() / (double) recent;
        double earlierShare = (double) airport.earlierOrdersWithArrival() / (double) earlier;
        return recentShare < earlierShare / 2;
    }

    private static String shares(DestinationStats airport) {
        String recent = Words.percent(
                airport.recentOrdersWithArrival(), airport.recentDurations().total());
        String earlier = Words.percent(
                airport.earlierOrdersWithArrival(), airport.earlierDurations().total());
        return airport.code + " (" + recent + "%, against " + earlier + "%)";
    }
}
