package pickupbuffer.rules;

import java.time.LocalDate;

/** A run of dates, as days since 1970, both ends included. */
public final class Window {
    /** How far a pickup, or a partition's date, may lie from the scheduled landing. */
    public static final int SLACK_DAYS = 2;

    public static final Window ALWAYS = new Window(Integer.MIN_VALUE, Integer.MAX_VALUE);

    public final long firstDay;
    public final long lastDay;

    public Window(long firstDay, long lastDay) {
        this.firstDay = firstDay;
        this.lastDay = lastDay;
    }

    /** From dates as YYYY-MM-DD. Null is no limit. */
    public static Window between(String first, String last) {
        long firstDay = first == null ? ALWAYS.firstDay : LocalDate.parse(first).toEpochDay();
        long lastDay = last == null ? ALWAYS.lastDay : LocalDate.parse(last).toEpochDay();
        return first == null && last == null ? ALWAYS : new Window(firstDay, lastDay);
    }

    public boolean contains(long day) {
        return day >= firstDay && day <= lastDay;
    }

    public boolean isNear(long day) {
        return day >= firstDay - SLACK_DAYS && day <= lastDay + SLACK_DAYS;
    }

    public LocalDate first() {
        return LocalDate.ofEpochDay(firstDay);
    }

    public LocalDate last() {
        return LocalDate.ofEpochDay(lastDay);
    }

    @Override
    public String toString() {
        return first() + " to " + last();
    }
}
