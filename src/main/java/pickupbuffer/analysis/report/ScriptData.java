package pickupbuffer.analysis.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.util.Set;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.text.Json;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.serving.ServedDate;
import pickupbuffer.summary.NetworkWait;
import pickupbuffer.summary.RunSummary;
import pickupbuffer.summary.Waits;

/** What the page's script needs besides the flights. */
final class ScriptData {
    private ScriptData() {}

    /** The airports are those of the flights. */
    static JsonNode of(ServedDate date, Set<String> airports) throws IOException {
        RunSummary summary = date.published.summary();
        ObjectNode data = Json.object();
        data.set("reducerRows", Json.numbers(summary.reducerLoad.rows));
        data.set("overrides", Json.array(date.policy.overrides, ScriptData::override));
        addWaits(summary.input.waits, data);

        ObjectNode airportCodes = data.putObject("airportCodes");
        date.config.airports.byEveryCode().forEach((code, airport) -> {
            if (airports.contains(airport.code)) {
                airportCodes.put(code, airport.code);
            }
        });
        Airlines.IATA_BY_ICAO.forEach(data.putObject("airlineCodes")::put);
        date.config.aliases.operatingBySold.forEach(data.putObject("operatingBySold")::put);
        return data;
    }

    static void writeLine(JsonNode json, Writer out) throws IOException {
        // Inside a script element, only a '<' can end the data early.
        out.write(json.toString().replace("<", "\\u003c"));
        out.write('\n');
    }

    private static void addWaits(Waits waits, ObjectNode data) {
        ObjectNode network = data.putObject("networkWaits");
        waits.networkByWeek().forEach((firstDay, week) -> network.set(firstDay.toString(), week(week)));
        ObjectNode airports = data.putObject("airportWaits");
        waits.rows.forEach(row -> airports.withObjectProperty(row.destination)
                .set(row.firstDay.toString(), week(row.orders, row.driverWaitMinutes, row.passengerFirstShare)));
    }

    private static JsonNode week(NetworkWait week) {
        return week(week.orders, week.driverWaitMinutes, week.passengerFirstShare);
    }

    private static JsonNode week(long orders, double driverWaitMinutes, double passengerFirstShare) {
        return Json.object()
                .put("orders", orders)
                .put("driverWait", driverWaitMinutes)
                .put("passengerFirst", 100 * passengerFirstShare);
    }

    private static JsonNode override(FixedMinutes line) {
        return Json.object()
                .put("number", Json.text(line.key.flightNumber()))
                .put("origin", Json.text(line.key.origin()))
                .put("destination", Json.text(line.key.destination()))
                .put(
                        "international",
                        line.key.kind().map(ArrivalKind::isInternational).orElse(null))
                .put("text", OverrideText.of(line));
    }
}
