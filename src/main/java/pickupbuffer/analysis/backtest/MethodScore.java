package pickupbuffer.analysis.backtest;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import pickupbuffer.jobs.durations.LaterOrders;
import pickupbuffer.lookup.Source;
import pickupbuffer.rules.Statistic;

/** One method's score over all the orders, and over groups of them. */
public final class MethodScore {
    public final Score overall;

    private final Statistic statistic;
    private final SortedMap<Source, Score> bySource = new TreeMap<>();
    private final SortedMap<String, Score> byAirport = new TreeMap<>();
    private final SortedMap<LocalDate, Score> byDay = new TreeMap<>();

    MethodScore(Statistic statistic) {
        this.statistic = statistic;
        overall = new Score(statistic);
    }

    /** By the source that our lookup had, so that every method is split into the same groups of orders. */
    public SortedMap<Source, Score> bySource() {
        return Collections.unmodifiableSortedMap(bySource);
    }

    public SortedMap<String, Score> byAirport() {
        return Collections.unmodifiableSortedMap(byAirport);
    }

    SortedMap<LocalDate, Score> byDay() {
        return byDay;
    }

    void add(int figureMinutes, LaterOrders orders, Source ourSource) {
        overall.add(figureMinutes, orders.durationSeconds);
        group(bySource, ourSource).add(figureMinutes, orders.durationSeconds);
        group(byAirport, orders.flight.route.destination).add(figureMinutes, orders.durationSeconds);
        group(byDay, orders.date).add(figureMinutes, orders.durationSeconds);
    }

    private <K> Score group(Map<K, Score> groups, K key) {
        return groups.computeIfAbsent(key, unused -> new Score(statistic));
    }
}
