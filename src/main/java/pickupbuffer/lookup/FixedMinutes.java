package pickupbuffer.lookup;

import java.util.Objects;
import java.util.Optional;
import pickupbuffer.rules.Window;

/** One line of a user's table of minutes: the overrides, or a backtest's baseline. */
public final class FixedMinutes {
    public final long lineNumber;
    public final MatchKey key;
    public final Window days;
    public final int minutes;
    public final Optional<String> note;

    public FixedMinutes(long lineNumber, MatchKey key, Window days, int minutes, Optional<String> note) {
        this.lineNumber = lineNumber;
        this.key = key;
        this.days = days;
        this.minutes = minutes;
        this.note = note;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof FixedMinutes)) {
            return false;
        }
        FixedMinutes that = (FixedMinutes) other;
        return lineNumber == that.lineNumber
                && key.equals(that.key)
                && days.equals(that.days)
                && minutes == that.minutes
                && note.equals(that.note);
    }

    @Override
    public int hashCode() {
        return Objects.hash(lineNumber, key, days, minutes, note);
    }
}
