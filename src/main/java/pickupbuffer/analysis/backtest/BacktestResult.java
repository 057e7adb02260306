package pickupbuffer.analysis.backtest;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.serving.Serving.Statistic;

/** What a backtest found. Field names are those of the JSON. */
public final class BacktestResult {
    public final String caveat =
            "These scores measure recorded pickups, which lean toward whatever table was in force: nobody"
                    + " is picked up before the driver comes. Figures are scored before the lead. The interval is about"
                    + " the days that were scored, and says nothing of future ones.";

    /** The first of the as-of dates, and their number. */
    public String asOf;

    public int dates;
    /** What methods and combinations are judged by. */
    public String cost;
    /** The days that were scored: with several combinations, the second half. */
    public String firstDay;

    public String lastDay;
    public long orders;
    public String verdict;
    public final NavigableMap<Method, Comparison> comparisons = new TreeMap<>();
    public final NavigableMap<Method, Score> methods = new TreeMap<>();
    /** Orders that the baseline has no line for. They were scored with the default minutes. */
    public long ordersMissingFromBaseline;
    /** Best first. Empty if there was only one. */
    public final List<Ranked> combinations = new ArrayList<>();

    public String bestConfig;

    /** One combination's costs. */
    public static final class Ranked {
        public final int minOrders;
        public final BigDecimal similarHours;
        public final List<BigDecimal> weights;

        final Settings settings;
        final Score firstHalf;
        final Score secondHalf;

        Ranked(Settings settings, Statistic statistic) {
            this.settings = settings;
            minOrders = settings.get(RuleSettings.MIN_ORDERS);
            similarHours = settings.get(RuleSettings.SIMILAR_HOURS);
            weights = settings.get(RuleSettings.WEIGHTS);
            firstHalf = new Score(statistic);
            secondHalf = new Score(statistic);
        }

        public double getFirstHalfErrorMinutes() {
            return firstHalf.getCostMinutes();
        }

        public double getSecondHalfErrorMinutes() {
            return secondHalf.getCostMinutes();
        }
    }
}
