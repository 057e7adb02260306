package pickupbuffer.lookup;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pickupbuffer.rules.Statistic;

/** Which of a pool's figures is served: a statistic of the pickups, or of when passengers are ready. */
public final class Measure {
    private static final Pattern COLUMN = Pattern.compile("(ready_)?(?:p(\\d+)_|buffer_)?minutes");

    public final boolean ofReadiness;
    public final Statistic statistic;

    private Measure(boolean ofReadiness, Statistic statistic) {
        this.ofReadiness = ofReadiness;
        this.statistic = statistic;
    }

    public static Measure ofPickups(Statistic statistic) {
        return new Measure(false, statistic);
    }

    public static Measure ofReadiness(Statistic statistic) {
        return new Measure(true, statistic);
    }

    /** The inverse of {@link #toString}. */
    public static Measure parse(String column) {
        Matcher name = COLUMN.matcher(column);
        if (!name.matches()) {
            throw new IllegalArgumentException("There is no measure named " + column);
        }
        String percent = name.group(2);
        Statistic statistic = percent == null ? Statistic.MEAN : Statistic.percentile(Integer.parseInt(percent));
        return new Measure(name.group(1) != null, statistic);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Measure)) {
            return false;
        }
        Measure that = (Measure) other;
        return ofReadiness == that.ofReadiness && statistic.equals(that.statistic);
    }

    @Override
    public int hashCode() {
        return Objects.hash(ofReadiness, statistic);
    }

    /** Named as the published columns are, such as {@code buffer_minutes} or {@code ready_p80_minutes}. */
    @Override
    public String toString() {
        if (statistic.isMean()) {
            return ofReadiness ? "ready_minutes" : "buffer_minutes";
        }
        return (ofReadiness ? "ready_" : "") + statistic + "_minutes";
    }
}
