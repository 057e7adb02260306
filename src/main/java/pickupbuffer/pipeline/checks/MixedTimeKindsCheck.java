package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pickupbuffer.common.Lists;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/**
 * Landings and pickups are written in different ways, and almost no duration at a destination is under an hour, so one
 * of them may be an hour off. It can be true of good data, so it only warns of destinations that are already known.
 */
final class MixedTimeKindsCheck implements ResultCheck {
    private static final int MIN_PERCENT_UNDER_AN_HOUR = 2;

    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        Optional<String> difference = howTheKindsDiffer(input);
        List<DestinationStats> slow = input.destinations(airport ->
                Limits.isUnder(airport.ordersUnderAnHour(), MIN_PERCENT_UNDER_AN_HOUR, airport.ordersWithDuration()));
        if (!difference.isPresent() || slow.isEmpty()) {
            return Collections.emptyList();
        }

        Set<String> known = new HashSet<>();
        result.previousFindings(CheckCode.MIXED_TIME_KINDS).forEach(finding -> known.addAll(finding.destinations));
        List<DestinationStats> newlySlow = Lists.filter(slow, airport -> !known.contains(airport.code));
        Finding.Status status = Finding.Status.ofRecurring(input.holdTooMany(slow), input.holdTooMany(newlySlow));
        return Collections.singletonList(Finding.of(CheckCode.MIXED_TIME_KINDS, status, message(slow, difference.get()))
                .about(Lists.map(slow, airport -> airport.code)));
    }

    private static Optional<String> howTheKindsDiffer(InputStats input) {
        if (input.durations.joinedOrders() == 0) {
            return input.scanOf(Table.ORDERS).mixedTimeKinds();
        }
        boolean instants = input.scanOf(Table.FLIGHTS).landingsAreMostlyInstants();
        String kind = new TableDescription(Table.FLIGHTS, input.settings).kindOf(Column.ACTUAL_LANDING, instants);
        return Optional.of("landings come from the flights table, as " + kind + ", and pickups from the orders");
    }

    private static String message(List<DestinationStats> slow, String difference) {
        return "Almost no pickup is within an hour of its landing at " + Advice.withMedians(slow) + ", and "
                + difference
                + ". One of them may be an hour or more off: check its offsets, or give --time-zone COLUMN=ZONE.";
    }
}
