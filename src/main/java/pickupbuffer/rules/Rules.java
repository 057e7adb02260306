package pickupbuffer.rules;

import java.time.LocalTime;

/** The settings that decide a result. */
public final class Rules {
    public final Periods periods;

    public final Weights weights;

    public final int minOrders;
    public final int similarMinutes;
    public final int minMinutes;
    public final int maxMinutes;
    public final Volume volume;
    public final Rounding rounding;
    public final GapRule gaps;

    public Rules(
            Periods periods,
            Weights weights,
            int minOrders,
            int similarMinutes,
            int minMinutes,
            int maxMinutes,
            Volume volume,
            Rounding rounding,
            GapRule gaps) {
        this.periods = periods;
        this.weights = weights;
        this.minOrders = minOrders;
        this.similarMinutes = similarMinutes;
        this.minMinutes = minMinutes;
        this.maxMinutes = maxMinutes;
        this.volume = volume;
        this.rounding = rounding;
        this.gaps = gaps;
    }

    /** Whether two scheduled times are near enough to be pooled, across midnight too. */
    public boolean areSimilar(LocalTime one, LocalTime other) {
        int minutesApart = Math.abs(Times.minuteOfDay(one) - Times.minuteOfDay(other));
        return Math.min(minutesApart, Times.MINUTES_PER_DAY - minutesApart) <= similarMinutes;
    }
}
