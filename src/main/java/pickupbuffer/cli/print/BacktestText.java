package pickupbuffer.cli.print;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import pickupbuffer.analysis.backtest.BacktestResult;
import pickupbuffer.analysis.backtest.Method;
import pickupbuffer.analysis.backtest.MethodScore;
import pickupbuffer.analysis.backtest.Score;
import pickupbuffer.analysis.backtest.Trial;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
import pickupbuffer.config.RuleSettings;

/** What {@code backtest} prints for a terminal. */
public final class BacktestText {
    private static final List<OutputColumn<Trial>> RANKING = Arrays.asList(
            OutputColumn.number("min-orders", trial -> trial.settings.get(RuleSettings.MIN_ORDERS)),
            OutputColumn.number("similar-hours", trial -> trial.settings.get(RuleSettings.SIMILAR_HOURS)),
            OutputColumn.text(
                    "weights",
                    trial -> String.join(
                            ",", Lists.map(trial.settings.get(RuleSettings.WEIGHTS), BigDecimal::toPlainString))),
            OutputColumn.number("first half (chooses)", trial -> rounded(trial.firstHalf.costMinutes(), 3)),
            OutputColumn.number("second half (scored)", trial -> rounded(trial.secondHalf.costMinutes(), 3)));

    private BacktestText() {}

    public static String of(BacktestResult result, boolean withAirports) {
        Paragraphs text = new Paragraphs();
        text.add("Scored", scored(result));
        text.addLine("").add("Overall", scores("", result, method -> Collections.singletonMap("", method.overall)));
        text.addLine("").add("By source", scores("source", result, MethodScore::bySource));
        if (withAirports) {
            text.addLine("").add("By airport", scores("airport", result, MethodScore::byAirport));
        }
        if (!result.ranking.isEmpty()) {
            text.addLine("").add("Combinations", TextTable.of(RANKING, result.ranking));
        }
        text.addLine("").add("Verdict", result.verdict());
        if (result.ordersMissingFromBaseline > 0) {
            text.add(
                    "Your table",
                    "has no line for " + Words.number(result.ordersMissingFromBaseline)
                            + " of the orders. They were scored with --default-minutes.");
        }
        text.add("Caution", BacktestResult.CAVEAT);
        result.bestConfig()
                .ifPresent(config -> text.addLine("\n# The best combination, as a --config file\n" + config.trim()));
        return text.toString();
    }

    private static String scored(BacktestResult result) {
        int laterDates = result.asOfDates.size() - 1;
        return Words.number(result.orders()) + " used orders from " + result.scored + ", with figures from before "
                + result.asOfDates.get(0) + (laterDates > 0 ? " and " + laterDates + " later dates" : "")
                + ". All are mean minutes: early is a forecast before the pickup, late is one after it,"
                + " and the cost is the "
                + result.costName() + ".";
    }

    /** A line for each method in each group of orders. */
    private static <K> TextTable scores(
            String groupedBy, BacktestResult result, Function<MethodScore, Map<K, Score>> groups) {
        TextTable table = new TextTable(
                Arrays.asList(groupedBy, "method", "orders", "cost", "early", "late", "picked up by then (%)"));
        for (K group : groups.apply(result.methods.get(Method.LOOKUP)).keySet()) {
            result.methods.forEach((method, scores) -> {
                Score score = groups.apply(scores).get(group);
                table.addRow(
                        method == Method.LOOKUP ? group : "",
                        method.words,
                        score.orders(),
                        rounded(score.costMinutes(), 2),
                        rounded(score.meanMinutesEarly(), 2),
                        rounded(score.meanMinutesLate(), 2),
                        rounded(100 * score.shareWithin(), 1));
            });
        }
        return table;
    }

    private static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }
}
