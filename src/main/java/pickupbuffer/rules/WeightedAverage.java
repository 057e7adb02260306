package pickupbuffer.rules;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The weighted mean and the percentiles of a pool's pickups, in exact arithmetic. The pool must have a used order. */
public final class WeightedAverage implements Distribution {
    private final Pool pool;
    private final Weights weights;
    private final BigDecimal weightedCount;
    private final BigDecimal weightedSeconds;

    public WeightedAverage(Pool pool, Weights weights) {
        this.pool = pool;
        this.weights = weights;
        weightedCount = weights.sum(pool, Tally::used);
        weightedSeconds = weights.sum(pool, tally -> tally.durationSumSeconds);
    }

    /** Σ weight × a period's sum of durations / Σ weight × its count, rounded down. */
    @Override
    public int meanSeconds() {
        return weightedSeconds.divide(weightedCount, 0, RoundingMode.FLOOR).intValueExact();
    }

    /** A binary search between the periods' own percentiles, since that of their mixture cannot lie outside them. */
    @Override
    public int percentileMinutes(int percent) {
        BigDecimal needed = weightNeededFor(percent);
        int low = Integer.MAX_VALUE;
        int high = 0;
        for (Tally period : pool.periods) {
            if (period.used() > 0) {
                int minutes = period.durationMinutes.percentile(percent);
                low = Math.min(low, minutes);
                high = Math.max(high, minutes);
            }
        }
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (weightWithin(middle).compareTo(needed) >= 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    public BigDecimal weightedSeconds() {
        return weightedSeconds;
    }

    public BigDecimal weightedCount() {
        return weightedCount;
    }

    public BigDecimal weightNeededFor(int percent) {
        return weightedCount.multiply(BigDecimal.valueOf(percent, 2));
    }

    /** The weight of the orders that were picked up within these minutes. */
    public BigDecimal weightWithin(int minutes) {
        return weights.sum(pool, tally -> tally.durationMinutes.countUpTo(minutes));
    }
}
