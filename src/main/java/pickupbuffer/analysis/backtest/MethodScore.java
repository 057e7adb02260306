package pickupbuffer.analysis.backtest;

import java.util.SortedMap;
import java.util.TreeMap;
import pickupbuffer.analysis.lookup.Source;
import pickupbuffer.rules.Histogram;

/** One method's score overall, and on parts of the orders. */
public final class MethodScore extends Score {
    /** By the source that our lookup had, so that every method is split into the same groups of orders. */
    public final SortedMap<Source, Score> bySource = new TreeMap<>();

    public final SortedMap<String, Score> byAirport = new TreeMap<>();

    void add(int figureMinutes, Histogram durationSeconds, Source source, String airport) {
        add(figureMinutes, durationSeconds);
        bySource.computeIfAbsent(source, unused -> new Score()).add(figureMinutes, durationSeconds);
        byAirport.computeIfAbsent(airport, unused -> new Score()).add(figureMinutes, durationSeconds);
    }
}
