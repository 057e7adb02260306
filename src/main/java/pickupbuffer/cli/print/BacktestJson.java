package pickupbuffer.cli.print;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.function.Function;
import pickupbuffer.analysis.backtest.BacktestResult;
import pickupbuffer.analysis.backtest.Comparison;
import pickupbuffer.analysis.backtest.MethodScore;
import pickupbuffer.analysis.backtest.Score;
import pickupbuffer.analysis.backtest.Trial;
import pickupbuffer.common.text.Json;
import pickupbuffer.config.RuleSettings;

/** What {@code backtest --json} prints. */
public final class BacktestJson {
    private BacktestJson() {}

    public static JsonNode of(BacktestResult result) {
        ObjectNode json = Json.object();
        json.put("caveat", BacktestResult.CAVEAT);
        json.put("as_of", result.asOfDates.get(0).toString());
        json.put("dates", result.asOfDates.size());
        json.put("cost", result.costName());
        json.put("first_day", result.scored.first().toString());
        json.put("last_day", result.scored.last().toString());
        json.put("orders", result.orders());
        json.put("verdict", result.verdict());
        json.set("comparisons", byKey(result.comparisons(), BacktestJson::comparison));
        json.set("methods", byKey(result.methods, BacktestJson::method));
        json.put("orders_missing_from_baseline", result.ordersMissingFromBaseline);
        json.set("combinations", Json.array(result.ranking, BacktestJson::trial));
        return json.put("best_config", Json.text(result.bestConfig()));
    }

    private static <K, V> JsonNode byKey(Map<K, V> values, Function<V, JsonNode> toJson) {
        ObjectNode json = Json.object();
        values.forEach((key, value) -> json.set(key.toString(), toJson.apply(value)));
        return json;
    }

    private static JsonNode comparison(Comparison comparison) {
        return Json.object()
                .put("difference_minutes", comparison.differenceMinutes())
                .put("low_minutes", comparison.lowMinutes().orElse(null))
                .put("high_minutes", comparison.highMinutes().orElse(null))
                .put("days", comparison.days);
    }

    private static JsonNode method(MethodScore method) {
        ObjectNode json = score(method.overall);
        json.set("by_source", byKey(method.bySource(), BacktestJson::score));
        return json.set("by_airport", byKey(method.byAirport(), BacktestJson::score));
    }

    private static ObjectNode score(Score score) {
        return Json.object()
                .put("orders", score.orders())
                .put("cost_minutes", score.costMinutes())
                .put("mean_absolute_error_minutes", score.meanAbsoluteErrorMinutes())
                .put("mean_minutes_early", score.meanMinutesEarly())
                .put("mean_minutes_late", score.meanMinutesLate())
                .put("share_within", score.shareWithin());
    }

    private static JsonNode trial(Trial trial) {
        ObjectNode json = Json.object()
                .put("min_orders", trial.settings.get(RuleSettings.MIN_ORDERS))
                .put("similar_hours", trial.settings.get(RuleSettings.SIMILAR_HOURS));
        ArrayNode weights = json.putArray("weights");
        trial.settings.get(RuleSettings.WEIGHTS).forEach(weights::add);
        return json.put("first_half_error_minutes", trial.firstHalf.costMinutes())
                .put("second_half_error_minutes", trial.secondHalf.costMinutes());
    }
}
