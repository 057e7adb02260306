package pickupbuffer.analysis.backtest;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.rules.Statistic;
import pickupbuffer.rules.Window;

/** What a backtest found. */
public final class BacktestResult {
    public static final String CAVEAT =
            "This scores forecasts of the recorded pickups, which follow whatever table was in force, since"
                    + " nobody is picked up before the driver comes. The closer forecast need not be the better"
                    + " time to send a driver: for that, read the waits in the summary of `run`. The interval is"
                    + " about the days that were scored.";

    public final List<LocalDate> asOfDates;

    /** With several combinations, the second half of the days. */
    public final Window scored;

    private final Statistic statistic;
    public final Map<Method, MethodScore> methods;

    /** Orders that the baseline has no line for. They were scored with the default minutes. */
    public final long ordersMissingFromBaseline;

    /** Best first. Empty if there was only one combination. */
    public final List<Trial> ranking;

    BacktestResult(
            List<LocalDate> asOfDates,
            Window scored,
            Statistic statistic,
            Map<Method, MethodScore> methods,
            long ordersMissingFromBaseline,
            List<Trial> ranking) {
        this.asOfDates = Collections.unmodifiableList(new ArrayList<>(asOfDates));
        this.scored = scored;
        this.statistic = statistic;
        this.methods = Collections.unmodifiableMap(new LinkedHashMap<>(methods));
        this.ordersMissingFromBaseline = ordersMissingFromBaseline;
        this.ranking = Collections.unmodifiableList(new ArrayList<>(ranking));
    }

    public long orders() {
        return methods.get(Method.LOOKUP).overall.orders();
    }

    /** What methods and combinations are scored by. */
    public String costName() {
        return statistic.isMean() ? "mean absolute error" : "pinball loss at " + statistic;
    }

    /** Our lookup against each simple table. */
    public Map<Method, Comparison> comparisons() {
        Map<Method, Comparison> comparisons = new EnumMap<>(Method.class);
        for (Method simple : EnumSet.of(Method.AIRPORT, Method.BASELINE)) {
            if (methods.containsKey(simple)) {
                comparisons.put(simple, new Comparison(methods.get(Method.LOOKUP), methods.get(simple)));
            }
        }
        return comparisons;
    }

    public String verdict() {
        return comparisons().entrySet().stream()
                .map(each -> each.getValue().verdict(each.getKey(), costName()))
                .collect(joining(" "));
    }

    /** The best combination, as a file for {@code --config}. */
    public Optional<String> bestConfig() {
        return ranking.stream().findFirst().map(best -> Combinations.asConfig(best.settings));
    }
}
