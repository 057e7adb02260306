package pickupbuffer.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** The buffer and the percentiles of a pool that has used orders, in exact arithmetic. */
public final class WeightedAverage {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    private final Pool pool;
    private final List<BigDecimal> weights;
    public final BigDecimal weightedCount;

    public WeightedAverage(Pool pool, List<BigDecimal> weights) {
        this.pool = pool;
        this.weights = weights;
        weightedCount = pool.weightedSum(weights, Tally::used);
    }

    public BigDecimal weightedSeconds() {
        return pool.weightedSum(weights, tally -> tally.seconds);
    }

    /** Σ weight × a period's sum of durations / Σ weight × its count, rounded down. */
    public int seconds() {
        return weightedSeconds().divide(weightedCount, 0, RoundingMode.FLOOR).intValueExact();
    }

    /** The least whole minute within which this percentage of the orders, by weight, was picked up. */
    public int percentile(int percent) {
        BigDecimal needed = weightedCount.multiply(BigDecimal.valueOf(percent));
        int low = 0;
        int high = (int) pool.sum(tally -> tally.minutes.max());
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
        return pool.weightedSum(weights, tally -> tally.minutes.countUpTo(minutes));
    }
}
