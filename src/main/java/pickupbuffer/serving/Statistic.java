package pickupbuffer.serving;

import java.util.OptionalInt;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Rounding;
import pickupbuffer.rules.WeightedAverage;

/** Which figure of a pool is served: its mean, or a percentile. */
public final class Statistic {
    public static final Statistic MEAN = new Statistic(OptionalInt.empty());

    public final OptionalInt percent;

    private final String ofPickups;
    private final String ofReadiness;

    private Statistic(OptionalInt percent) {
        this.percent = percent;
        ofPickups = (percent.isPresent() ? this : "buffer") + "_minutes";
        ofReadiness = "ready_" + (percent.isPresent() ? ofPickups : "minutes");
    }

    static Statistic parse(String text) {
        Values.require(text.matches("(?i)mean|p0?[1-9]|p[1-9]\\d"), "give mean, or a percentile from p1 to p99");
        return text.equalsIgnoreCase("mean")
                ? MEAN
                : new Statistic(OptionalInt.of(Integer.parseInt(text.substring(1))));
    }

    String measure(boolean ready) {
        return ready ? ofReadiness : ofPickups;
    }

    int of(WeightedAverage pickups, Rounding rounding) {
        return percent.isPresent() ? pickups.percentile(percent.getAsInt()) : rounding.minutes(pickups.seconds());
    }

    int of(ReadyCurve readiness, Rounding rounding) {
        return percent.isPresent() ? readiness.percentile(percent.getAsInt()) : rounding.minutes(readiness.seconds());
    }

    @Override
    public String toString() {
        return percent.isPresent() ? "p" + percent.getAsInt() : "mean";
    }
}
