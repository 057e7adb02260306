package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Set;
import java.util.function.BiFunction;
import pickupbuffer.analysis.backtest.BacktestResult;
import pickupbuffer.analysis.backtest.Method;
import pickupbuffer.analysis.backtest.MethodScore;
import pickupbuffer.analysis.backtest.Score;
import pickupbuffer.common.text.Words;

/** A backtest's result, for a terminal. */
final class BacktestText {
    private final BacktestResult result;

    BacktestText(BacktestResult result) {
        this.result = result;
    }

    @Override
    public String toString() {
        Paragraphs text = new Paragraphs();
        text.add(
                "Scored",
                Words.number(result.orders) + " used orders from " + result.firstDay + " to " + result.lastDay
                        + ", with figures from before " + result.asOf
                        + (result.dates > 1 ? " and " + (result.dates - 1) + " later dates" : "")
                        + ". All are mean minutes: early is the driver waiting, late the passenger, and the"
                        + " cost is the "
                        + result.cost + ".");
        section("Overall", table("", Collections.singleton(""), (method, all) -> method), text);
        MethodScore ours = result.methods.get(Method.LOOKUP);
        section(
                "By source",
                table("source", ours.bySource.keySet(), (method, source) -> method.bySource.get(source)),
                text);
        section(
                "By airport",
                table("airport", ours.byAirport.keySet(), (method, airport) -> method.byAirport.get(airport)),
                text);
        if (!result.combinations.isEmpty()) {
            TextTable ranking = new TextTable(
                    "min-orders", "similar-hours", "weights", "first half (chooses)", "second half (scored)");
            result.combinations.forEach(ranked -> ranking.addRow(
                    ranked.minOrders,
                    ranked.similarHours,
                    ranked.weights.stream().map(BigDecimal::toPlainString).collect(joining(",")),
                    rounded(ranked.getFirstHalfErrorMinutes(), 3),
                    rounded(ranked.getSecondHalfErrorMinutes(), 3)));
            section("Combinations", ranking, text);
        }
        text.addLine("");
        text.add("Verdict", result.verdict);
        if (result.ordersMissingFromBaseline > 0) {
            text.add(
                    "Your table",
                    "has no line for " + Words.number(result.ordersMissingFromBaseline)
                            + " of the orders. They were scored with --default-minutes.");
        }
        text.add("Caution", result.caveat);
        if (result.bestConfig != null) {
            text.addLine("\n# The best combination, as a --config file\n" + result.bestConfig.trim());
        }
        return text.toString();
    }

    private static void section(String label, TextTable table, Paragraphs text) {
        text.addLine("");
        text.add(label, table);
    }

    private <G> TextTable table(String heading, Set<G> groups, BiFunction<MethodScore, G, Score> scoreOf) {
        TextTable table =
                new TextTable(heading, "method", "orders", "cost", "early", "late", "passengers who waited (%)");
        for (G group : groups) {
            result.methods.forEach((method, scores) -> {
                Score score = scoreOf.apply(scores, group);
                table.addRow(
                        method == Method.LOOKUP ? group : "",
                        method.words,
                        score.getOrders(),
                        rounded(score.getCostMinutes(), 2),
                        rounded(score.getMeanMinutesEarly(), 2),
                        rounded(score.getMeanMinutesLate(), 2),
                        rounded(100 * score.getShareWithin(), 1));
            });
        }
        return table;
    }

    private static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }
}
