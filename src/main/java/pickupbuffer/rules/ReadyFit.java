package pickupbuffer.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * When a pool's passengers are ready. A {@link CensoredLognormal} is fitted to the time at which loading could have
 * ended, and the loading is then taken off. A driver who waited shows that time exactly: it is the pickup. Any other
 * shows only that it was no later than the arrival plus the tolerance.
 */
public final class ReadyFit implements Distribution {
    /** In minutes after landing. */
    public final CensoredLognormal endOfLoading;

    /** The weighted mean gap of the drivers who did not wait, or 0 if all did. */
    public final double loadingSeconds;

    public final GapCounts gaps;

    private ReadyFit(CensoredLognormal endOfLoading, double loadingSeconds, GapCounts gaps) {
        this.endOfLoading = endOfLoading;
        this.loadingSeconds = loadingSeconds;
        this.gaps = gaps;
    }

    /** Empty unless enough drivers waited, and their arrivals can be trusted. */
    public static Optional<ReadyFit> of(Pool pool, Rules rules) {
        GapCounts gaps = GapCounts.of(pool);
        if (!gaps.enoughDriversWaited() || gaps.hasTooManyShortGaps()) {
            return Optional.empty();
        }
        List<CensoredLognormal.Observation> observations = new ArrayList<>();
        weighByMinute(pool, rules.weights, tally -> tally.readyAt)
                .forEach((minute, weight) -> observations.add(observation(minute, weight, false)));
        weighByMinute(pool, rules.weights, tally -> tally.readyBy)
                .forEach((minute, weight) ->
                        observations.add(observation(minute + rules.gaps.toleranceMinutes, weight, true)));
        return Optional.of(
                new ReadyFit(CensoredLognormal.fit(observations), meanLoadingSeconds(pool, rules.weights), gaps));
    }

    @Override
    public int meanSeconds() {
        return (int) Math.max(0, endOfLoading.mean() * 60 - loadingSeconds);
    }

    @Override
    public int percentileMinutes(int percent) {
        return (int) Math.ceil(Math.max(0, endOfLoading.percentile(percent) - loadingSeconds / 60));
    }

    /** The histograms round up, so a time is taken at the middle of its minute. */
    private static CensoredLognormal.Observation observation(int minute, double weight, boolean censored) {
        return new CensoredLognormal.Observation(Math.log(Math.max(0.5, minute - 0.5)), weight, censored);
    }

    private static Map<Integer, Double> weighByMinute(
            Pool pool, Weights weights, Function<Tally, Histogram> histogram) {
        Map<Integer, Double> byMinute = new TreeMap<>();
        for (int period = 0; period < pool.periods.size(); period++) {
            double weight = weights.of(period).doubleValue();
            Histogram orders = histogram.apply(pool.period(period));
            for (int i = 0; i < orders.size(); i++) {
                byMinute.merge(orders.valueAt(i), weight * (double) orders.countAt(i), Double::sum);
            }
        }
        return byMinute;
    }

    private static double meanLoadingSeconds(Pool pool, Weights weights) {
        double orders = weights.sum(pool, tally -> tally.readyBy.total()).doubleValue();
        return orders == 0
                ? 0
                : weights.sum(pool, tally -> tally.loadingSumSeconds).doubleValue() / orders;
    }
}
