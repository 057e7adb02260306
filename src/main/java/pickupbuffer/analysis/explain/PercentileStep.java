package pickupbuffer.analysis.explain;

import java.math.BigDecimal;
import pickupbuffer.rules.WeightedAverage;

/** Why a percentile is where it is: the weight that it needs is first reached at these minutes. */
public final class PercentileStep {
    public final int percent;
    public final int minutes;
    public final BigDecimal weightNeeded;
    public final BigDecimal weightWithin;
    public final BigDecimal weightAMinuteSooner;

    PercentileStep(int percent, WeightedAverage average) {
        this.percent = percent;
        minutes = average.percentileMinutes(percent);
        weightNeeded = average.weightNeededFor(percent).stripTrailingZeros();
        weightWithin = average.weightWithin(minutes);
        weightAMinuteSooner = average.weightWithin(minutes - 1);
    }
}
