package pickupbuffer.analysis.backtest;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import pickupbuffer.avro.DayOrders;
import pickupbuffer.rules.Histogram;
import pickupbuffer.serving.Serving.Statistic;
import pickupbuffer.serving.Source;

/** How near one method's figures came to a set of recorded pickups. Getter names are those of the JSON. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public final class Score {
    /** By the source that our lookup had, so that every method is split into the same groups of orders. */
    public final NavigableMap<Source, Score> bySource = new TreeMap<>();

    public final NavigableMap<String, Score> byAirport = new TreeMap<>();
    final NavigableMap<Long, Score> byDay = new TreeMap<>();

    private final Statistic statistic;

    private long orders;
    private long earlySeconds;
    private long lateSeconds;
    private long within;

    Score(Statistic statistic) {
        this.statistic = statistic;
    }

    String costName() {
        return statistic.percent.isPresent() ? "pinball loss at " + statistic : "mean absolute error";
    }

    /** Also adds the orders to the parts of this score. */
    void add(int figureMinutes, Histogram durationSeconds, Source source, DayOrders day) {
        add(figureMinutes, durationSeconds);
        Function<Object, Score> empty = unused -> new Score(statistic);
        bySource.computeIfAbsent(source, empty).add(figureMinutes, durationSeconds);
        byAirport.computeIfAbsent(day.getDestination(), empty).add(figureMinutes, durationSeconds);
        byDay.computeIfAbsent(day.getDay(), empty).add(figureMinutes, durationSeconds);
    }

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

    /** The mean absolute error or, where a percentile is served, its pinball loss. */
    public double getCostMinutes() {
        double share = statistic.percent.orElse(0) / 100.0;
        double pinball = share * getMeanMinutesEarly() + (1 - share) * getMeanMinutesLate();
        return statistic.percent.isPresent() ? pinball : getMeanAbsoluteErrorMinutes();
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

    /** The share of passengers who were out by the figure, and so waited for their driver. */
    public double getShareWithin() {
        return (double) within / (double) orders;
    }

    private double meanMinutes(long seconds) {
        return (double) seconds / 60 / (double) orders;
    }
}
