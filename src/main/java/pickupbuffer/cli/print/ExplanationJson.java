package pickupbuffer.cli.print;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pickupbuffer.analysis.explain.Arithmetic;
import pickupbuffer.analysis.explain.Explanation;
import pickupbuffer.analysis.explain.PercentileStep;
import pickupbuffer.analysis.explain.PeriodTotal;
import pickupbuffer.analysis.explain.PoolExplanation;
import pickupbuffer.analysis.explain.Readiness;
import pickupbuffer.analysis.explain.SimilarFlight;
import pickupbuffer.common.text.Json;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.ReadyFit;
import pickupbuffer.rules.Statistic;
import pickupbuffer.serving.AnswerJson;
import pickupbuffer.serving.ServedDate;

/** What {@code explain --json} prints. Exact decimals are numbers. */
public final class ExplanationJson {
    private ExplanationJson() {}

    public static JsonNode of(List<Explanation> routes, ServedDate date) {
        ObjectNode json = Json.object();
        json.put("as_of", date.published.asOf.toString());
        json.put("run_id", date.published.run.toString());
        ObjectNode settings = json.putObject("settings");
        date.settingsInForce().forEach(setting -> settings.put(setting.name, setting.text));
        return json.set("routes", Json.array(routes, ExplanationJson::route));
    }

    private static JsonNode route(Explanation route) {
        PoolExplanation own = route.own;
        FlightBuffer buffer = own.buffer;
        ObjectNode json = Json.object();
        json.put("flight_number", buffer.flight.number);
        json.put("origin", buffer.flight.route.origin);
        json.put("destination", buffer.flight.route.destination);
        json.put("scheduled_time", buffer.scheduledTime.toString());
        json.put("basis", buffer.basis.name());
        json.set("reasons", Json.texts(own.reasons));
        json.put("own_orders", buffer.ownOrders);
        json.put("pooled_orders", buffer.poolSize.orders);
        json.put("orders_lacking", own.ordersLacking);
        json.put("outliers", buffer.poolSize.outliers);
        json.set("similar_flights", Json.array(own.similarFlights, ExplanationJson::similarFlight));
        json.set("periods", Json.array(own.periods, ExplanationJson::period));

        Optional<Arithmetic> arithmetic = own.arithmetic;
        json.put(
                "weighted_seconds", arithmetic.map(sums -> sums.weightedSeconds).orElse(null));
        json.put("weighted_count", arithmetic.map(sums -> sums.weightedCount).orElse(null));
        json.put(
                "buffer_seconds",
                buffer.figures.map(figures -> figures.bufferSeconds).orElse(null));
        json.put("buffer_minutes", buffer.figures.map(Figures::bufferMinutes).orElse(null));
        List<PercentileStep> percentiles =
                arithmetic.map(sums -> sums.percentiles).orElse(Collections.emptyList());
        json.set("percentiles", Json.array(percentiles, ExplanationJson::percentile));
        json.set(
                "ready",
                arithmetic
                        .flatMap(sums -> sums.readiness)
                        .map(ExplanationJson::readiness)
                        .orElse(null));

        AnswerJson.putDetails(
                route.recommendation, json.putObject("recommended").put("minutes", route.recommendation.minutes));
        json.put("served", route.served);
        json.set("passed_over", Json.texts(route.passedOver));
        json.set("served_periods", Json.array(route.servedPeriods, ExplanationJson::period));
        return json.set(
                "served_ready",
                route.servedReadiness.map(ExplanationJson::readiness).orElse(null));
    }

    private static JsonNode similarFlight(SimilarFlight other) {
        return Json.object()
                .put("flight_number", other.flightNumber)
                .put("scheduled_time", other.scheduledTime.toString())
                .put("orders", other.orders);
    }

    private static JsonNode period(PeriodTotal period) {
        return Json.object()
                .put("first_day", period.dates.first().toString())
                .put("last_day", period.dates.last().toString())
                .put("count", period.used)
                .put("sum_seconds", period.sumSeconds)
                .put("weight", period.weight)
                .put("share_percent", period.sharePercent.orElse(null))
                .put("too_short", period.tooShort)
                .put("too_long", period.tooLong);
    }

    private static JsonNode percentile(PercentileStep step) {
        return Json.object()
                .put("percent", step.percent)
                .put("minutes", step.minutes)
                .put("weight_needed", step.weightNeeded)
                .put("weight_within", step.weightWithin)
                .put("weight_aminute_sooner", step.weightAMinuteSooner);
    }

    private static JsonNode readiness(Readiness readiness) {
        Optional<ReadyFit> fit = readiness.fit;
        return Json.object()
                .put("samples", readiness.gaps.recorded)
                .put("picked_up_at_arrival", readiness.gaps.didNotWait())
                .put("stored", !fit.isPresent())
                .put("mu", fit.map(fitted -> fitted.endOfLoading.mu).orElse(null))
                .put("sigma", fit.map(fitted -> fitted.endOfLoading.sigma).orElse(null))
                .put(
                        "curve_mean_seconds",
                        fit.map(fitted -> fitted.endOfLoading.mean() * 60).orElse(null))
                .put("loading_seconds", fit.map(fitted -> fitted.loadingSeconds).orElse(null))
                .put("ready_seconds", fit.map(ReadyFit::meanSeconds).orElse(null))
                .put(
                        "ready_minutes",
                        readiness.figures.readyMinutes(Statistic.MEAN).orElse(null))
                .put(
                        "ready_p80_minutes",
                        readiness.figures.readyMinutes(Statistic.P80).orElse(null));
    }
}
