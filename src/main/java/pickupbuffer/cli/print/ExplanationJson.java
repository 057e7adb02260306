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
import pickupbuffer.analysis.explain.SimilarFlight;
import pickupbuffer.common.text.Json;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.PoolSize;
import pickupbuffer.rules.ReadyCurve;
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
                        .flatMap(sums -> sums.readyCurve.map(curve -> readiness(curve, sums, buffer.poolSize)))
                        .orElse(null));

        AnswerJson.putDetails(
                route.recommendation, json.putObject("recommended").put("minutes", route.recommendation.minutes));
        json.put("served", route.served);
        return json.set("served_periods", Json.array(route.servedPeriods, ExplanationJson::period));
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

    private static JsonNode readiness(ReadyCurve curve, Arithmetic arithmetic, PoolSize size) {
        ObjectNode json = Json.object()
                .put("samples", size.readySamples)
                .put("picked_up_at_arrival", arithmetic.pickedUpAtArrival)
                .put("curve_mean_seconds", curve.curveMeanSeconds())
                .put("rounding_seconds", curve.roundingSeconds)
                .put("ready_seconds", curve.meanSeconds())
                .put(
                        "ready_minutes",
                        arithmetic.figures.readyMinutes(Statistic.MEAN).get())
                .put(
                        "ready_p80_minutes",
                        arithmetic.figures.readyMinutes(Statistic.P80).get());
        return json.set(
                "curve",
                Json.array(
                        curve.steps,
                        step -> Json.object()
                                .put("minute", step.minute)
                                .put("ready_at", step.readyAt)
                                .put("ready_by", step.readyBy)
                                .put("at_risk", step.atRisk)
                                .put("share_ready", step.shareReady)));
    }
}
