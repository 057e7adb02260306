package pickupbuffer.rules;

import java.time.LocalDate;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** A value for each of some ranges of days. A range that is put later replaces what it overlaps. */
public final class DayMap<V> {
    /** By days since 1970. Each value holds from its day until the next key, and null is a gap. */
    private final NavigableMap<Long, V> starts = new TreeMap<>();

    public void put(Window days, V value) {
        long dayAfter = days.lastEpochDay + 1;
        starts.put(dayAfter, valueOn(dayAfter));
        starts.subMap(days.firstEpochDay, dayAfter).clear();
        starts.put(days.firstEpochDay, value);
    }

    public Optional<V> get(LocalDate date) {
        return Optional.ofNullable(valueOn(date.toEpochDay()));
    }

    public boolean covers(long epochDay) {
        return valueOn(epochDay) != null;
    }

    /** The first of these days that has a value. */
    public Optional<LocalDate> firstDayIn(Window days) {
        if (days.isEmpty()) {
            return Optional.empty();
        }
        if (covers(days.firstEpochDay)) {
            return Optional.of(days.first());
        }
        // A gap is always followed by a value, or by nothing.
        return Optional.ofNullable(starts.higherKey(days.firstEpochDay))
                .map(LocalDate::ofEpochDay)
                .filter(days::contains);
    }

    /** Visits the ranges in order. */
    public void forEach(BiConsumer<Window, V> action) {
        starts.forEach((first, value) -> {
            if (value != null) {
                action.accept(Window.ofEpochDays(first, starts.higherKey(first) - 1), value);
            }
        });
    }

    private V valueOn(long epochDay) {
        Map.Entry<Long, V> start = starts.floorEntry(epochDay);
        return start == null ? null : start.getValue();
    }
}
