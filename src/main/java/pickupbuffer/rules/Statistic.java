package pickupbuffer.rules;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** The mean, or one percentile. */
public final class Statistic {
    public static final Statistic MEAN = new Statistic(OptionalInt.empty());
    public static final Statistic P50 = percentile(50);
    public static final Statistic P80 = percentile(80);
    public static final Statistic P90 = percentile(90);

    /** Those that have a column in the published rows. */
    public static final List<Statistic> PUBLISHED = Collections.unmodifiableList(Arrays.asList(MEAN, P50, P80, P90));

    /** Empty for the mean. */
    public final OptionalInt percent;

    private Statistic(OptionalInt percent) {
        this.percent = percent;
    }

    public static Statistic percentile(int percent) {
        return new Statistic(OptionalInt.of(percent));
    }

    public boolean isMean() {
        return !percent.isPresent();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Statistic)) {
            return false;
        }
        Statistic that = (Statistic) other;
        return percent.equals(that.percent);
    }

    @Override
    public int hashCode() {
        return percent.hashCode();
    }

    @Override
    public String toString() {
        return isMean() ? "mean" : "p" + percent.getAsInt();
    }
}
