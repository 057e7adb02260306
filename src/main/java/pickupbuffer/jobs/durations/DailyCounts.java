package pickupbuffer.jobs.durations;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;
import pickupbuffer.rules.Window;

/** A count for each day of a run's window. */
public final class DailyCounts {
    private final Window window;
    private final long[] counts;

    DailyCounts(Window window) {
        this.window = window;
        counts = new long[window.length()];
    }

    /** The date must be in the window. */
    public long on(LocalDate date) {
        return counts[indexOf(date.toEpochDay())];
    }

    /** Days outside the window count as 0. */
    public long sumOver(Window days) {
        return days.intersect(window).dates().stream().mapToLong(this::on).sum();
    }

    public Optional<LocalDate> firstDayWithAny() {
        return window.dates().stream().filter(date -> on(date) > 0).findFirst();
    }

    void increment(long epochDay) {
        counts[indexOf(epochDay)]++;
    }

    /** Takes a list that {@link #toList} gave for the same window. */
    void addAll(List<Long> others) {
        Arrays.setAll(counts, day -> counts[day] + others.get(day));
    }

    List<Long> toList() {
        return Arrays.asList(ArrayUtils.toObject(counts));
    }

    private int indexOf(long epochDay) {
        return (int) (epochDay - window.firstEpochDay);
    }
}
