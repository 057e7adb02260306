package pickupbuffer.rules;

import java.math.BigDecimal;
import java.util.List;

/** The settings that decide a result. */
public final class Rules {
    public final Periods periods;

    /** One for each period, most recent first. */
    public final List<BigDecimal> weights;

    public final int minOrders;
    public final int similarMinutes;
    public final int minMinutes;
    public final int maxMinutes;
    public final Volume volume;
    public final Rounding rounding;
    public final ReadyCurve.Method readiness;

    public Rules(
            Periods periods,
            List<BigDecimal> weights,
            int minOrders,
            int similarMinutes,
            int minMinutes,
            int maxMinutes,
            Volume volume,
            Rounding rounding,
            ReadyCurve.Method readiness) {
        this.periods = periods;
        this.weights = weights;
        this.minOrders = minOrders;
        this.similarMinutes = similarMinutes;
        this.minMinutes = minMinutes;
        this.maxMinutes = maxMinutes;
        this.volume = volume;
        this.rounding = rounding;
        this.readiness = readiness;
    }

    /** Whether a pool's figure is served. If most of its durations are outliers, the rest are in doubt too. */
    public boolean trusts(Pool pool) {
        return volume.of(pool) >= minOrders && pool.outliers() <= pool.used();
    }

    public boolean areSimilar(int clockMinute, int otherClockMinute) {
        int apart = Math.abs(clockMinute - otherClockMinute);
        return Math.min(apart, Times.MINUTES_PER_DAY - apart) <= similarMinutes;
    }
}
