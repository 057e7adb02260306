package pickupbuffer.analysis.backtest;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import pickupbuffer.avro.DayOrders;
import pickupbuffer.rules.Histogram;
import pickupbuffer.serving.Serving.Statistic;
import pickupbuffer.serving.Source;

/** One method's score overall, and on parts of the orders. */
public final class MethodScore extends Score {
    /** By the source that our lookup had, so that every method is split into the same groups of orders. */
    public final NavigableMap<Source, Score> bySource = new TreeMap<>();

    public final NavigableMap<String, Score> byAirport = new TreeMap<>();

    final NavigableMap<Long, Score> byDay = new TreeMap<>();

    MethodScore(Statistic statistic) {
        super(statistic);
    }

    void add(int figureMinutes, Histogram durationSeconds, Source source, DayOrders day) {
        add(figureMinutes, durationSeconds);
        Function<Object, Score> empty = unused -> new Score(statistic);
        bySource.computeIfAbsent(source, empty).add(figureMinutes, durationSeconds);
        byAirport.computeIfAbsent(day.getDestination(), empty).add(figureMinutes, durationSeconds);
        byDay.computeIfAbsent(day.getDay(), empty).add(figureMinutes, durationSeconds);
    }
}
