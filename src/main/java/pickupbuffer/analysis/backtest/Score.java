package pickupbuffer.analysis.backtest;

import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Statistic;

/** How near some figures came to a set of recorded pickups. It is a running sum. */
public final class Score {
    private final Statistic statistic;
    private long orders;
    private long earlySeconds;
    private long lateSeconds;
    private long within;

    Score(Statistic statistic) {
        this.statistic = statistic;
    }

    void add(int figureMinutes, Histogram durationSeconds) {
        for (int i = 0; i < durationSeconds.size(); i++) {
            long count = durationSeconds.countAt(i);
            long secondsAfterFigure = durationSeconds.valueAt(i) - figureMinutes * 60L;
            orders += count;
            if (secondsAfterFigure > 0) {
                earlySeconds += secondsAfterFigure * count;
            } else {
                lateSeconds -= secondsAfterFigure * count;
                within += count;
            }
        }
    }

    public long orders() {
        return orders;
    }

    /** The mean absolute error or, where a percentile is served, its pinball loss. */
    public double costMinutes() {
        if (statistic.isMean()) {
            return meanAbsoluteErrorMinutes();
        }
        double share = statistic.percent.getAsInt() / 100.0;
        return share * meanMinutesEarly() + (1 - share) * meanMinutesLate();
    }

    public double meanAbsoluteErrorMinutes() {
        return meanMinutes(earlySeconds + lateSeconds);
    }

    /** How long before the recorded pickup the figure was, averaged over all the orders. */
    public double meanMinutesEarly() {
        return meanMinutes(earlySeconds);
    }

    /** How long after the recorded pickup the figure was, averaged over all the orders. */
    public double meanMinutesLate() {
        return meanMinutes(lateSeconds);
    }

    /** The share of the pickups that came at or before the figure. */
    public double shareWithin() {
        return (double) within / (double) orders;
    }

    private double meanMinutes(long seconds) {
        return (double) seconds / 60 / (double) orders;
    }
}
