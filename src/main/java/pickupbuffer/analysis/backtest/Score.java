package pickupbuffer.analysis.backtest;

import pickupbuffer.rules.Histogram;

/** How near one method's figures came to a set of recorded pickups. Getter names are those of the JSON. */
public class Score {
    private long orders;
    private long earlySeconds;
    private long lateSeconds;
    private long within;

    void add(int figureMinutes, Histogram durationSeconds) {
        for (int i = 0; i < durationSeconds.size(); i++) {
            long count = durationSeconds.countAt(i);
            long pickupAfterFigure = durationSeconds.valueAt(i) - figureMinutes * 60L;
            orders += count;
            earlySeconds += Math.max(0, pickupAfterFigure) * count;
            lateSeconds += Math.max(0, -pickupAfterFigure) * count;
            within += pickupAfterFigure <= 0 ? count : 0;
        }
    }

    public long getOrders() {
        return orders;
    }

    public double getMeanAbsoluteErrorMinutes() {
        return meanMinutes(earlySeconds + lateSeconds);
    }

    /** How long a driver who came at the figure would have waited, averaged over all the orders. */
    public double getMeanMinutesEarly() {
        return meanMinutes(earlySeconds);
    }

    /** How long after the recorded pickup that driver would have come, averaged over all the orders. */
    public double getMeanMinutesLate() {
        return meanMinutes(lateSeconds);
    }

    public double getShareWithin() {
        return (double) within / (double) orders;
    }

    private double meanMinutes(long seconds) {
        return (double) seconds / 60 / (double) orders;
    }
}
