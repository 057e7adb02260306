package pickupbuffer.summary;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pickupbuffer.common.text.Json;
import pickupbuffer.config.RunId;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Window;

/** A run's summary as JSON. */
public final class SummaryJson {
    private static final List<Outcome> OUTCOMES_AS_STORED = Arrays.asList(
            Outcome.NO_FLIGHT,
            Outcome.REJECTED,
            Outcome.OUTSIDE_WINDOW,
            Outcome.SUPERSEDED,
            Outcome.NOT_COMPLETED,
            Outcome.NO_LANDING,
            Outcome.TOO_SHORT,
            Outcome.TOO_LONG,
            Outcome.USED,
            Outcome.EXCLUDED);

    private SummaryJson() {}

    /** The published file is empty if the run was refused. */
    public static ObjectNode of(RunSummary summary, Optional<String> publishedFile) {
        InputSummary input = summary.input;
        ObjectNode json = Json.object();
        json.put("run_id", summary.runId.map(RunId::toString).orElse(""));
        json.put("as_of", summary.asOf.toString());
        json.put("started_at", summary.startedAt.toString());
        json.set(
                "settings",
                Json.array(
                        summary.settings,
                        given -> Json.object().put("name", given.name).put("value", given.text)));
        json.set("flight_rows", input.flightRows.map(SummaryJson::rows).orElse(null));
        json.set("flights", flights(summary.result));
        json.set("reducer_rows", Json.numbers(summary.reducerLoad.rows));
        json.set("reducer_millis", Json.numbers(summary.reducerLoad.millis));
        json.set("hottest_flights", Json.array(summary.result.busiestFlights, SummaryJson::busyFlight));
        json.set("reject_reasons", Json.array(input.rejects, SummaryJson::rejects));
        json.set(
                "no_flight_values",
                Json.array(
                        input.noFlightValues,
                        seen -> Json.object().put("value", seen.value).put("count", seen.count)));
        json.set("destinations", Json.array(input.destinations, SummaryJson::destination));
        json.put("first_date", Json.text(input.dates.map(Window::first)));
        json.put("last_date", Json.text(input.dates.map(Window::last)));
        json.put("newest_used_date", Json.text(input.newestUsedDate));
        json.set("warnings", Json.texts(summary.findings.warnings));
        json.set("forced", Json.texts(summary.findings.forced));
        json.set("findings", findings(summary.findings));
        json.set("changes", summary.result.changes.map(SummaryJson::changes).orElse(null));
        json.set("stored_files", Json.array(summary.datasets, SummaryJson::dataset));
        json.set("waits", Json.array(input.waits.rows, SummaryJson::weeklyWait));
        json.put("orders_with_arrival", input.waits.ordersWithArrival);
        json.set("rows", rows(input.orderRows));
        json.put("published", Json.text(publishedFile));
        return json;
    }

    public static JsonNode findings(Findings findings) {
        return Json.array(findings.all, SummaryJson::finding);
    }

    private static JsonNode finding(Finding finding) {
        ObjectNode json = Json.object().put("check", finding.check.toString()).put("status", finding.status.name());
        json.set("destinations", Json.texts(finding.destinations));
        return json.put("message", finding.message);
    }

    private static JsonNode rows(OutcomeCounts counts) {
        ObjectNode json = Json.object().put("read", counts.read());
        OUTCOMES_AS_STORED.forEach(outcome -> json.put(outcome.toString(), counts.of(outcome)));
        return json;
    }

    private static JsonNode flights(ResultSummary result) {
        ObjectNode json = Json.object();
        for (Basis basis : Basis.values()) {
            json.put(basis.name().toLowerCase(Locale.ROOT), result.flights(basis));
        }
        return json;
    }

    private static JsonNode busyFlight(BusyFlight flight) {
        return Json.object()
                .put("flight_number", flight.flightNumber)
                .put("destination", flight.destination)
                .put("orders", flight.orders)
                .put("salts", flight.salts);
    }

    private static JsonNode rejects(RejectGroup group) {
        RejectedRow row = group.example;
        ObjectNode json = Json.object().put("count", group.count);
        json.putObject("example")
                .put("input", row.table)
                .put("file", row.file)
                .put("place", row.place)
                .put("column_name", Json.text(row.column))
                .put("value", row.value)
                .put("reason", row.reason);
        return json;
    }

    private static JsonNode destination(DestinationOrders airport) {
        return Json.object()
                .put("destination", airport.code)
                .put("orders", airport.orders)
                .put("outliers", airport.outliers)
                .put("median_minutes", airport.medianMinutes);
    }

    private static JsonNode weeklyWait(WeeklyWait week) {
        return Json.object()
                .put("destination", week.destination)
                .put("first_day", week.firstDay.toString())
                .put("orders", week.orders)
                .put("driver_wait_minutes", week.driverWaitMinutes)
                .put("passenger_first_share", week.passengerFirstShare);
    }

    private static JsonNode changes(ChangeSummary changes) {
        return Json.object()
                .put("previous_date", changes.previousDate.toString())
                .put("gained", changes.gainedBuffer)
                .put("lost", changes.lostBuffer)
                .put("moved", changes.moved)
                .put("largest_move", Json.text(changes.largestMove))
                .set("settings", Json.texts(changes.settings));
    }

    private static JsonNode dataset(DatasetSize size) {
        return Json.object().put("kind", size.name).put("files", size.files).put("bytes", size.bytes);
    }
}
