package pickupbuffer.pipeline.checks;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import pickupbuffer.jobs.durations.DailyCounts;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** The orders or the flights table are out of date, or the flights table lacks some days. */
final class StaleInputCheck implements ResultCheck {
    private static final int MAX_AGE_DAYS = 7;
    private static final int MAX_PERCENT_UNMATCHED = 90;

    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        LocalDate newest = input.summary.newestUsedDate.get();
        long ageDays = ChronoUnit.DAYS.between(newest, input.rules.periods.asOf);
        String age = "The newest used order is " + ageDays + " days old, from " + newest + ". ";
        if (ageDays > MAX_AGE_DAYS && input.lacksLandingsFrom(newest.plusDays(1))) {
            return warning(
                    CheckCode.STALE_FLIGHTS,
                    age + "Later orders find no landing: check that the flights table is up to date.");
        }
        List<Window> gaps = daysWithoutLandings(input);
        if (!gaps.isEmpty()) {
            return warning(
                    CheckCode.STALE_FLIGHTS,
                    "The flights table has almost no landings for the orders of " + DayRanges.describe(gaps)
                            + ". Check that it is whole and up to date.");
        }
        if (ageDays > MAX_AGE_DAYS) {
            return warning(CheckCode.STALE_ORDERS, age + "Check that the input is up to date.");
        }
        return Collections.emptyList();
    }

    private static List<Window> daysWithoutLandings(InputStats input) {
        DailyCounts orders = input.durations.completedOrdersByDay();
        DailyCounts unmatched = input.durations.unmatchedByDay();
        return DayRanges.where(
                input,
                date -> orders.on(date) >= Limits.MIN_USUAL_ORDERS
                        && Limits.isOver(unmatched.on(date), MAX_PERCENT_UNMATCHED, orders.on(date)));
    }

    private static List<Finding> warning(CheckCode check, String message) {
        return Collections.singletonList(Finding.warning(check, message));
    }
}
