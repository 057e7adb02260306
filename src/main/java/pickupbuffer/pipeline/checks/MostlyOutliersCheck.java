package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.common.Lists;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** Most of a destination's durations are outliers, as when landings and pickups are in different time zones. */
final class MostlyOutliersCheck implements InputCheck {
    private static final int MAX_PERCENT_OUTLIERS = 50;

    @Override
    public List<Finding> apply(InputStats input) {
        List<DestinationStats> suspect = input.destinations(
                airport -> Limits.isOver(airport.outliers(), MAX_PERCENT_OUTLIERS, airport.ordersWithDuration()));
        if (suspect.isEmpty()) {
            return Collections.emptyList();
        }
        Finding.Status status = Finding.Status.refusedIf(input.holdTooMany(suspect));
        return Collections.singletonList(Finding.of(CheckCode.MOSTLY_OUTLIERS, status, message(suspect))
                .about(Lists.map(suspect, airport -> airport.code)));
    }

    private static String message(List<DestinationStats> suspect) {
        return "Most orders are outliers at " + Advice.withMedians(suspect)
                + ". The landing and pickup columns may be in different time zones: give"
                + " --time-zone COLUMN=ZONE, or --flights-time-zone for a flights table.";
    }
}
