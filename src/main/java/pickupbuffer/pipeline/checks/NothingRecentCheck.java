package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.InputSummary;

/** No order is used in the most recent period, so the input is old or is being misread. */
final class NothingRecentCheck implements InputCheck {
    @Override
    public List<Finding> apply(InputStats input) {
        Window latestPeriod = input.rules.periods.dates(0);
        if (input.summary.newestUsedDate.filter(latestPeriod::contains).isPresent()) {
            return Collections.emptyList();
        }
        String covered = input.summary
                .dates
                .map(dates -> "The input covers " + dates)
                .orElse("No date could be taken from the input");
        String message = "No order is used in the most recent period, " + latestPeriod + ". " + covered
                + ", and its rows are " + input.summary.orderRows.describe() + ". " + advice(input, latestPeriod);
        return Collections.singletonList(Finding.refusal(CheckCode.NOTHING_RECENT, message));
    }

    /** Unless the input is simply old, the commonest outcome of its rows points to the cause. */
    private static String advice(InputStats input, Window latestPeriod) {
        InputSummary summary = input.summary;
        Set<Outcome> telling = EnumSet.complementOf(EnumSet.of(Outcome.OUTSIDE_WINDOW, Outcome.SUPERSEDED));
        Outcome commonest = Collections.max(telling, Comparator.comparingLong(summary.orderRows::of));
        boolean isOld = summary.dates
                .filter(dates -> dates.last().isBefore(latestPeriod.first()))
                .isPresent();
        if (isOld || commonest == Outcome.USED || summary.orderRows.of(commonest) == 0) {
            String stale = input.lacksLandingsFrom(latestPeriod.first()) ? "flights table" : "input";
            return "Check --as-of, and that the " + stale + " is up to date.";
        }
        switch (commonest) {
            case EXCLUDED:
                return "Check --where, --ignore-days, deleted and is_test.";
            case NO_FLIGHT:
                return "The commonest value that is no flight number is "
                        + Quoting.quoted(summary.noFlightValues.get(0).value)
                        + ". Check which column is read as flight_number.";
            case REJECTED:
                return "The commonest reject: " + summary.rejects.get(0).describe();
            case NOT_COMPLETED:
                return "Check pickup_time and --completed-status. `inspect` shows the statuses.";
            case NO_LANDING:
                return Advice.onMissingLandings(summary.flightRows);
            case TOO_SHORT:
            case TOO_LONG:
                return "Check --min-minutes, --max-minutes and the time zones.";
            default:
                throw new AssertionError(commonest);
        }
    }
}
