package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.common.Lists;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** Most of a destination's durations are outliers, as when time zones differ, or rides to the airport are mixed in. */
final class MostlyOutliersCheck implements InputCheck {
    private static final int MAX_PERCENT_OUTLIERS = 50;
    private static final int FAR_BELOW_ZERO_MINUTES = -60;
    private static final int MIN_PERCENT_REAL_PICKUPS = 10;
    private static final String ADVICE_ON_ZONES = "The landing and pickup columns may be in different time zones: give"
            + " --time-zone COLUMN=ZONE, or --flights-time-zone for a flights table.";

    @Override
    public List<Finding> apply(InputStats input) {
        List<DestinationStats> suspect = input.destinations(
                airport -> Limits.isOver(airport.outliers(), MAX_PERCENT_OUTLIERS, airport.ordersWithDuration()));
        if (suspect.isEmpty()) {
            return Collections.emptyList();
        }
        Finding.Status status = Finding.Status.refusedIf(input.holdTooMany(suspect));
        String outliers = "Most orders are outliers at " + Advice.withMedians(suspect) + ". ";
        Finding finding = hasRidesToTheAirport(suspect.get(0))
                ? Finding.of(CheckCode.MOSTLY_OUTLIERS, status, outliers + adviceOnRides(input))
                        .withKnownCause()
                : Finding.of(CheckCode.MOSTLY_OUTLIERS, status, outliers + ADVICE_ON_ZONES);
        return Collections.singletonList(finding.about(Lists.map(suspect, airport -> airport.code)));
    }

    /** A wrong zone moves all of an airport's durations. Rides to the airport leave the real pickups where they are. */
    private static boolean hasRidesToTheAirport(DestinationStats airport) {
        long orders = airport.ordersWithDuration();
        return Limits.isOver(airport.ordersUpTo(FAR_BELOW_ZERO_MINUTES), 50, airport.outliers())
                && Limits.isOver(orders - airport.outliers(), MIN_PERCENT_REAL_PICKUPS, orders);
    }

    private static String adviceOnRides(InputStats input) {
        return "They fall in two groups, and one is picked up long before the landing, as rides to the airport are."
                + " Keep only the pickups with --where COLUMN=VALUE."
                + input.scanOf(Table.ORDERS)
                        .unreadColumns()
                        .map(names -> " These columns were not read: " + names + ".")
                        .orElse("");
    }
}
