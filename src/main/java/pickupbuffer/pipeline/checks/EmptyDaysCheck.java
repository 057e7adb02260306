package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.common.Lists;
import pickupbuffer.jobs.durations.DailyCounts;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** Some days of the window are nearly empty, as when a daily load was missed. */
final class EmptyDaysCheck implements ResultCheck {
    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        DailyCounts orders = input.durations.completedOrdersByDay();
        long usual = usualDay(input, orders);
        List<Window> gaps =
                DayRanges.where(input, date -> Limits.isUnder(orders.on(date), Limits.NEARLY_EMPTY_PERCENT, usual));
        if (usual < Limits.MIN_USUAL_ORDERS || gaps.isEmpty()) {
            return Collections.emptyList();
        }
        return Collections.singletonList(Finding.warning(CheckCode.EMPTY_DAYS, message(usual, gaps)));
    }

    /** The median of the days that have any orders. */
    private static long usualDay(InputStats input, DailyCounts orders) {
        return Limits.median(input.window.dates().stream()
                .filter(date -> !input.ignoredDays.coverEverywhere(date))
                .mapToLong(orders::on)
                .filter(count -> count > 0));
    }

    private static String message(long usual, List<Window> gaps) {
        List<String> lines = Lists.map(gaps, gap -> ",," + gap.first() + "," + gap.last() + ",empty");
        return "These days are missing or nearly empty, where a usual day has " + usual + " orders: "
                + DayRanges.describe(gaps) + "." + Advice.ignoreDays("that is right", lines);
    }
}
