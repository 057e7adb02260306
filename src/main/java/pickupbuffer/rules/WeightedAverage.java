package pickupbuffer.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The buffer and the percentiles of a pool that has used orders, in exact arithmetic. */
public final class WeightedAverage {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    private final Pool pool;
    private final Weights weights;
    private final BigDecimal weightedCount;

    public WeightedAverage(Pool pool, Weights weights) {
        this.pool = pool;
        this.weights = weights;
        weightedCount = weights.sum(pool, Tally::used);
    }

    public BigDecimal weightedCount() {
        return weightedCount;
    }

    public BigDecimal weightedSeconds() {
        return weights.sum(pool, tally -> tally.seconds);
    }

    /** Σ weight × a period's sum of durations / Σ weight × its count, rounded down. */
    public int seconds() {
        return weightedSeconds().divide(weightedCount, 0, RoundingMode.FLOOR).intValueExact();
    }

    /** The least whole minute within which this percentage of the orders, by weight, was picked up. */
    public int percentile(int percent) {
        BigDecimal needed = weightedCount.multiply(BigDecimal.valueOf(percent));
        int low = 0;
        int high = pool.periods.stream()
                .mapToInt(tally -> tally.minutes.max())
                .max()
                .orElse(0);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (weightWithin(middle).multiply(HUNDRED).compareTo(needed) >= 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    public BigDecimal weightWithin(int minutes) {
        return weights.sum(pool, tally -> tally.minutes.countUpTo(minutes));
    }
}
