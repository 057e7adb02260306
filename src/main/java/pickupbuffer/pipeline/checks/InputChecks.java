package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.ScanStats;
import pickupbuffer.input.plan.TableName;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.durations.DestinationStats;
import pickupbuffer.pipeline.checks.CheckResults.Status;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Window;

/** The checks that need only the rows. They stop a run before its later jobs, and a backtest too. */
public final class InputChecks {
    private static final int EXAMPLES_SHOWN = 5;

    private final RunStats stats;

    private final CheckResults results;

    public InputChecks(RunStats stats, CheckResults results) {
        this.stats = stats;
        this.results = results;
    }

    /** One id must name one order. If many name several rides, all but one ride of each would be dropped. */
    public static void checkIds(long severalRides, long ids, CheckResults results) {
        if (severalRides > 0) {
            String message = Words.share(severalRides, ids) + " order ids look like bookings of several rides, and only"
                    + " the latest row of an id counts. If a booking can have several rides, give the id in parts with"
                    + " --column order_id=A+B, such as order_id=booking+leg.";
            results.add(Check.SHARED_IDS, Status.of(severalRides >= 10 && severalRides * 50 > ids), message);
        }
    }

    public void apply() {
        ScanStats orders = stats.scans.get(Table.ORDERS);
        orders.missingColumns(stats.summary.getOrderRows().getSuperseded() > 0)
                .forEach(warning -> results.warn(Check.MISSING_COLUMN, warning));
        orders.unreadableArrivals().ifPresent(warning -> results.warn(Check.UNREADABLE_ARRIVALS, warning));
        checkTable(Table.ORDERS, stats.summary.getOrderRows());
        if (stats.summary.getFlightRows() != null) {
            checkTable(Table.FLIGHTS, stats.summary.getFlightRows());
        }
        checkOutliers();
        checkLandings();
        checkRecent();
        results.requirePassed();
    }

    private void checkTable(Table table, RowCounts rows) {
        if (rows.getRead() == 0) {
            List<String> paths = stats.config.settings.all(InputOptions.of(table).paths);
            throw new UnusableInputException(
                    "The input is empty: " + Words.list(paths.stream().map(TableName::display))
                            + " has no rows. Check the export that writes it.");
        }
        String cut = stats.scans.get(table).examples.get(ExampleKind.CUT_FILE);
        if (cut != null) {
            String message = cut + " is cut short: its last line has no end, and is not a whole row. Export it again.";
            results.add(Check.CUT_FILE, Status.REFUSED, message);
        }
        long judged = rows.getRead() - rows.getExcluded() - rows.getNoFlight() - rows.getOutsideWindow();
        BigDecimal limit = stats.config.settings.get(RunSettings.MAX_REJECTED);
        if (BigDecimal.valueOf(rows.getRejected() * 100).compareTo(limit.multiply(BigDecimal.valueOf(judged))) > 0) {
            String examples = stats.scans.get(table).rejectReasons().stream()
                    .limit(EXAMPLES_SHOWN)
                    .map(reason -> "\n  " + Outcomes.describe(reason))
                    .collect(joining());
            String message = Words.number(rows.getRejected()) + " of " + Words.number(judged) + " rows of the " + table
                    + " (" + Words.percent(rows.getRejected(), judged) + "%) were rejected, above the "
                    + limit.toPlainString() + "% that --max-rejected allows:" + examples;
            results.add(Check.TOO_MANY_REJECTS, Status.REFUSED, message);
        }
    }

    private void checkOutliers() {
        List<DestinationStats> suspect = stats.destinations(place -> place.outliers * 2 > place.minutes.total());
        if (!suspect.isEmpty()) {
            String message = "Most orders are outliers at " + RunStats.withMedians(suspect)
                    + ". The landing and pickup columns may be in different time zones: give"
                    + " --time-zone COLUMN=ZONE, or --flights-time-zone for a flights table.";
            Status status = Status.of(stats.holdTooMany(suspect.stream()));
            results.add(Check.MOSTLY_OUTLIERS, status, RunStats.codes(suspect), message);
        }
    }

    private void checkLandings() {
        long unmatched = stats.summary.getOrderRows().getNoLanding();
        long completed = unmatched + stats.orders();
        if (unmatched * 10 > completed) {
            String message = Words.share(unmatched, completed) + " completed orders have no landing, most of all on "
                    + Words.list(stats.durations.unmatched.commonest(EXAMPLES_SHOWN).stream()
                            .map(flight -> flight.getValue() + " (" + flight.getCount() + ")"))
                    + ". " + adviceOnLandings();
            boolean most = completed >= RunStats.MIN_ORDERS && unmatched * 2 > completed;
            results.add(Check.FEW_LANDINGS, Status.of(most), message);
        }
    }

    private void checkRecent() {
        Window latest = stats.config.rules.periods.dates(0);
        if (stats.summary.getNewestUsedDate() != null
                && latest.contains(
                        LocalDate.parse(stats.summary.getNewestUsedDate()).toEpochDay())) {
            return;
        }
        String cover = stats.summary.getFirstDate() == null
                ? "No row has a flight number, a destination and a date that can be read"
                : "The input covers " + stats.summary.getFirstDate() + " to " + stats.summary.getLastDate();
        String message = "No order is used in the most recent period, " + latest + ". " + cover + ", and its rows are "
                + Outcomes.describe(stats.summary.getOrderRows()) + ". " + advice(latest);
        results.add(Check.NOTHING_RECENT, Status.REFUSED, message);
    }

    /** Advises on the commonest outcome of the rows. */
    private String advice(Window latest) {
        RowCounts rows = stats.summary.getOrderRows();
        Outcome commonest = EnumSet.complementOf(EnumSet.of(Outcome.OUTSIDE_WINDOW, Outcome.SUPERSEDED)).stream()
                .max(Comparator.comparingLong(outcome -> Outcomes.of(rows, outcome)))
                .get();
        boolean old = stats.summary.getLastDate() != null
                && LocalDate.parse(stats.summary.getLastDate()).isBefore(latest.first());
        switch (old || Outcomes.of(rows, commonest) == 0 ? Outcome.USED : commonest) {
            case USED:
                String stale = stats.lacksLandingsAfter(latest.firstDay - 1) ? "flights table" : "input";
                return "Check --as-of, and that the " + stale + " is up to date.";
            case EXCLUDED:
                return "Check --where, --ignore-days, deleted and is_test.";
            case NO_FLIGHT:
                return "The commonest value that is no flight number is "
                        + Quoting.quoted(
                                stats.summary.getNoFlightValues().get(0).getValue())
                        + ". Check which column is read as flight_number.";
            case REJECTED:
                return "The commonest reject: "
                        + Outcomes.describe(stats.summary.getRejectReasons().get(0));
            case NOT_COMPLETED:
                return "Check pickup_time and --completed-status. `inspect` shows the statuses.";
            case NO_LANDING:
                return adviceOnLandings();
            default:
                return "Check --min-minutes, --max-minutes and the time zones.";
        }
    }

    private String adviceOnLandings() {
        RowCounts flights = stats.summary.getFlightRows();
        if (flights == null) {
            return "Check actual_landing.";
        }
        if (flights.getNoFlight() * 2 > flights.getRead()) {
            return "The flights table's rows are " + Outcomes.describe(flights) + ". Check which column is read as its"
                    + " flight_number: an airline and a number in two columns are --flights-column flight_number=A+B.";
        }
        return flights.getExcluded() * 2 > flights.getRead()
                ? "Most of the flights table is excluded. Check --flights-where and its deleted column."
                : "Check that the flights table covers these flights and dates. Codeshares need --aliases.";
    }
}
