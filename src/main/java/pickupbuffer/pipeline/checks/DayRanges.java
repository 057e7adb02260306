package pickupbuffer.pipeline.checks;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Window;

/** Runs of consecutive days. */
final class DayRanges {
    private DayRanges() {}

    /** The runs of days of the window that pass the test, and that are not ignored everywhere. */
    static List<Window> where(InputStats input, Predicate<LocalDate> test) {
        List<Window> ranges = new ArrayList<>();
        for (LocalDate date : input.window.dates()) {
            if (!test.test(date) || input.ignoredDays.coverEverywhere(date)) {
                continue;
            }
            int last = ranges.size() - 1;
            if (last >= 0 && ranges.get(last).contains(date.minusDays(1))) {
                ranges.set(last, Window.of(ranges.get(last).first(), date));
            } else {
                ranges.add(Window.of(date, date));
            }
        }
        return ranges;
    }

    static String describe(List<Window> ranges) {
        return Words.list(ranges.stream().map(days -> days.length() == 1 ? days.first() : days));
    }
}
