package pickupbuffer.analysis.backtest;

import pickupbuffer.common.settings.Settings;
import pickupbuffer.rules.Statistic;

/** One combination of settings, with its cost on each half of the days. */
public final class Trial {
    public final Settings settings;

    /** The combinations are ranked by this. */
    public final Score firstHalf;

    public final Score secondHalf;

    Trial(Settings settings, Statistic statistic) {
        this.settings = settings;
        firstHalf = new Score(statistic);
        secondHalf = new Score(statistic);
    }
}
