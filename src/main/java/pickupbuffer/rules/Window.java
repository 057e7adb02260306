package pickupbuffer.rules;

import static java.util.stream.Collectors.toList;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;

/** A range of dates, both ends included. The path of a row compares them as days since 1970. */
public final class Window {
    /** How far a pickup, or a partition's date, may lie from the scheduled landing. */
    public static final int SLACK_DAYS = 2;

    public static final Window ALWAYS = new Window(Integer.MIN_VALUE, Integer.MAX_VALUE);

    public final long firstEpochDay;
    public final long lastEpochDay;

    private Window(long firstEpochDay, long lastEpochDay) {
        this.firstEpochDay = firstEpochDay;
        this.lastEpochDay = lastEpochDay;
    }

    public static Window of(LocalDate first, LocalDate last) {
        return new Window(first.toEpochDay(), last.toEpochDay());
    }

    public static Window ofEpochDays(long first, long last) {
        return new Window(first, last);
    }

    /** An end that is empty is no limit. */
    public static Window between(Optional<LocalDate> first, Optional<LocalDate> last) {
        if (!first.isPresent() && !last.isPresent()) {
            return ALWAYS;
        }
        return of(first.orElse(ALWAYS.first()), last.orElse(ALWAYS.last()));
    }

    public static Window from(LocalDate first) {
        return of(first, ALWAYS.last());
    }

    public LocalDate first() {
        return LocalDate.ofEpochDay(firstEpochDay);
    }

    public LocalDate last() {
        return LocalDate.ofEpochDay(lastEpochDay);
    }

    public Optional<LocalDate> firstIfLimited() {
        return firstEpochDay == ALWAYS.firstEpochDay ? Optional.empty() : Optional.of(first());
    }

    public Optional<LocalDate> lastIfLimited() {
        return lastEpochDay == ALWAYS.lastEpochDay ? Optional.empty() : Optional.of(last());
    }

    public boolean isEmpty() {
        return firstEpochDay > lastEpochDay;
    }

    /** The number of days, for a window with two limits. */
    public int length() {
        return Math.toIntExact(lastEpochDay - firstEpochDay + 1);
    }

    /** Each day in order, for a window with two limits. */
    public List<LocalDate> dates() {
        return LongStream.rangeClosed(firstEpochDay, lastEpochDay)
                .mapToObj(LocalDate::ofEpochDay)
                .collect(toList());
    }

    public boolean contains(LocalDate date) {
        return contains(date.toEpochDay());
    }

    public boolean contains(long epochDay) {
        return epochDay >= firstEpochDay && epochDay <= lastEpochDay;
    }

    /** Whether the day is inside, or at most {@link #SLACK_DAYS} outside. */
    public boolean isNear(long epochDay) {
        return epochDay >= firstEpochDay - SLACK_DAYS && epochDay <= lastEpochDay + SLACK_DAYS;
    }

    public Window widenedBy(int days) {
        return new Window(firstEpochDay - days, lastEpochDay + days);
    }

    /** The days that are in both. There may be none. */
    public Window intersect(Window other) {
        return new Window(Math.max(firstEpochDay, other.firstEpochDay), Math.min(lastEpochDay, other.lastEpochDay));
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Window)) {
            return false;
        }
        Window that = (Window) other;
        return firstEpochDay == that.firstEpochDay && lastEpochDay == that.lastEpochDay;
    }

    @Override
    public int hashCode() {
        return Objects.hash(firstEpochDay, lastEpochDay);
    }

    @Override
    public String toString() {
        return first() + " to " + last();
    }
}
