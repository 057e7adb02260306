package pickupbuffer.rules;

import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** A value for each of some ranges of days. A range that is put later replaces what it overlaps. */
public final class DayMap<V> {
    /** Each value holds from its day until the next key. Null is a gap. */
    private final NavigableMap<Long, V> starts = new TreeMap<>();

    public void put(Window days, V value) {
        starts.put(days.lastDay + 1, get(days.lastDay + 1));
        starts.subMap(days.firstDay, days.lastDay + 1).clear();
        starts.put(days.firstDay, value);
    }

    /** Null for a day in no range. */
    public V get(long day) {
        Map.Entry<Long, V> start = starts.floorEntry(day);
        return start == null ? null : start.getValue();
    }

    /** The first of these days that is in a range. */
    public OptionalLong firstDayIn(Window days) {
        // A gap is always followed by a value, or by nothing.
        Long day = get(days.firstDay) != null ? (Long) days.firstDay : starts.higherKey(days.firstDay);
        return day != null && day <= days.lastDay ? OptionalLong.of(day) : OptionalLong.empty();
    }

    /** Visits the ranges in order. */
    public void forEach(BiConsumer<Window, V> action) {
        starts.forEach((first, value) -> {
            if (value != null) {
                action.accept(new Window(first, starts.higherKey(first) - 1), value);
            }
        });
    }
}
