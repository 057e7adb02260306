package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.avro.Finding;
import pickupbuffer.avro.ReducerReport;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.pipeline.checks.CheckResults.Status;

/** Signs that times were read in the wrong zone. Both can be true of good data, so one --force is enough. */
public final class ClockChecks {
    private static final int MIN_FLIGHTS = 20;

    private final RunStats stats;
    private final List<Finding> previous;

    public ClockChecks(RunStats stats, List<Finding> previous) {
        this.stats = stats;
        this.previous = previous;
    }

    public void applyTo(CheckResults results, long flightsWithOrders) {
        if (flightsWithOrders >= MIN_FLIGHTS) {
            checkNight(results);
        }
        checkKinds(results);
    }

    private void checkNight(CheckResults results) {
        Table table = stats.durations.counts.getJoinedOrders() * 2 > stats.orders() ? Table.FLIGHTS : Table.ORDERS;
        TableDescription times = new TableDescription(table, stats.config.settings);
        boolean instants = stats.scans.get(table).instantsOverReadings > 0;
        boolean zoned = !instants && times.zoneOf(Column.SCHEDULED_LANDING).isPresent();
        ReducerReport night = stats.durations.counts;
        long otherwise = instants || zoned ? night.getNightIfLocal() : night.getNightIfUtc();
        boolean many = night.getNightAsRead() * 10 > stats.orders();
        boolean wrongZone =
                otherwise * 3 < night.getNightAsRead() && (many || night.getNightAsRead() >= RunStats.MIN_ORDERS);
        Predicate<ScanStats> has24Hours = scan -> scan.examples.containsKey(ExampleKind.TIME_OUTSIDE_12_HOURS);
        boolean twelveHours = many && stats.scans.values().stream().noneMatch(has24Hours);
        if (!wrongZone && !twelveHours) {
            return;
        }
        String message = Words.share(night.getNightAsRead(), stats.orders())
                + " orders are on flights scheduled from 01:00 to 04:59.";
        if (twelveHours) {
            message += " No landing or pickup is before 01:00 or after 12:59. If the times are on a 12-hour clock"
                    + " with no AM or PM, export them on a 24-hour clock.";
        }
        if (wrongZone) {
            String advice = "give " + times.settings.timeZone + (zoned ? " airport" : " UTC");
            if (instants || (times.ignoreOffsets && !zoned)) {
                advice = (instants ? "give " : "leave out ") + times.settings.ignoreOffsets;
            }
            message += " If the times are really " + (instants || zoned ? "local" : "UTC") + ", only " + otherwise
                    + " are: then " + advice + ".";
        }
        boolean known = earlier(Check.NIGHT_LANDINGS).anyMatch(finding -> !Status.WARNED.is(finding));
        results.add(Check.NIGHT_LANDINGS, status(many, many && !known), message);
    }

    private void checkKinds(CheckResults results) {
        String kinds = stats.durations.counts.getJoinedOrders() > 0
                ? "landings come from the flights table, as " + kindOf(Table.FLIGHTS) + ", and pickups from the orders"
                : stats.scans.get(Table.ORDERS).examples.get(ExampleKind.MIXED_TIME_KINDS);
        List<DestinationStats> slow = stats.destinations(place -> place.underAnHour * 50 < place.minutes.total());
        if (kinds == null || slow.isEmpty()) {
            return;
        }
        Set<String> known = earlier(Check.MIXED_TIME_KINDS)
                .flatMap(finding -> finding.getDestinations().stream())
                .collect(toSet());
        boolean newlyMany = stats.holdTooMany(slow.stream().filter(place -> !known.contains(place.code)));
        Status status = status(stats.holdTooMany(slow.stream()), newlyMany);
        String message =
                "Almost no pickup is within an hour of its landing at " + RunStats.withMedians(slow) + ", and " + kinds
                        + ". One of them may be an hour or more off: check its offsets, or give --time-zone"
                        + " COLUMN=ZONE.";
        results.add(Check.MIXED_TIME_KINDS, status, RunStats.codes(slow), message);
    }

    private String kindOf(Table table) {
        return new TableDescription(table, stats.config.settings)
                .kindOf(Column.ACTUAL_LANDING, stats.scans.get(table).instantsOverReadings > 0);
    }

    private static Status status(boolean overTheShare, boolean newlyOverIt) {
        return newlyOverIt ? Status.REFUSED : overTheShare ? Status.KNOWN : Status.WARNED;
    }

    private Stream<Finding> earlier(Check check) {
        return previous.stream().filter(check::found);
    }
}
