package pickupbuffer.lookup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pickupbuffer.rules.DayMap;

/** Turns the lines of an overrides file into rows of the serving table, whose days do not overlap for any one key. */
final class OverrideRows {
    /** Lines may overlap before the as-of date. There the one that ends first wins, and then the one above. */
    private static final Comparator<FixedMinutes> WINNER_LAST = Comparator.<FixedMinutes>comparingLong(
                    line -> line.days.lastEpochDay)
            .thenComparingLong(line -> line.lineNumber)
            .reversed();

    private OverrideRows() {}

    static List<ServingRow> of(ServingPolicy policy) {
        List<FixedMinutes> lines = new ArrayList<>(policy.overrides);
        lines.sort(WINNER_LAST);
        Map<MatchKey, DayMap<FixedMinutes>> byKey = new LinkedHashMap<>();
        for (FixedMinutes line : lines) {
            byKey.computeIfAbsent(line.key, unused -> new DayMap<>()).put(line.days, line);
        }

        List<ServingRow> rows = new ArrayList<>();
        byKey.forEach((key, byDay) -> {
            int precedence = MatchLevel.ofOverride(key).precedence();
            byDay.forEach(
                    (days, line) -> rows.add(new ServingRow(precedence, key, days, false, policy.recommend(line))));
        });
        return rows;
    }
}
