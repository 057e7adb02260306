package pickupbuffer.cli.print;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import pickupbuffer.analysis.inspect.FileLayout;
import pickupbuffer.analysis.inspect.HotKey;
import pickupbuffer.analysis.inspect.SeenValue;
import pickupbuffer.analysis.inspect.TableProfile;
import pickupbuffer.common.CountedValue;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Json;
import pickupbuffer.summary.RejectGroup;

/** What {@code inspect --json} prints for one table. */
public final class ProfileJson {
    private ProfileJson() {}

    public static JsonNode of(TableProfile profile) {
        ObjectNode json = Json.object();
        json.put("table", profile.table.toString());
        json.put("files", profile.files);
        json.put("bytes", profile.bytes);
        json.put("partitions_skipped", profile.skippedPartitions);
        json.set("layouts", Json.array(profile.layouts, ProfileJson::layout));
        json.put("saw_every_row", profile.sawEveryRow);
        json.put("rows", profile.rows());
        TableProfile.SET_ASIDE.forEach(outcome -> json.put(outcome.toString(), profile.setAside.of(outcome)));
        json.put("passed_on", profile.passedOn);
        json.set("conditions", Json.array(profile.leftOutByCondition, ProfileJson::condition));
        json.set(
                "examples", Json.array(profile.examples, row -> OutputColumn.jsonOf(row, ProfileText.EXAMPLE_COLUMNS)));
        json.put("dates", Json.text(profile.dates));
        json.put("window", Json.text(profile.window));
        json.put("date_order", Json.text(profile.dateOrder));
        json.set("statuses", Json.array(profile.statuses, ProfileJson::value));
        json.set("no_flight_values", Json.array(profile.noFlightValues, ProfileJson::value));
        json.set("hot_keys", Json.array(profile.hotKeys, ProfileJson::hotKey));
        json.set("rejects", Json.texts(Lists.map(profile.rejects, RejectGroup::describe)));
        return json.set("warnings", Json.texts(profile.warnings));
    }

    private static JsonNode layout(FileLayout layout) {
        ObjectNode json = Json.object().put("format", layout.format).put("example_file", layout.exampleFile);
        ObjectNode columns = json.putObject("columns");
        layout.columns.forEach((ours, theirs) -> columns.put(ours.toString(), theirs));
        json.set("not_found", Json.texts(layout.notFound));
        return json.set("not_read", Json.texts(layout.notRead));
    }

    private static JsonNode condition(CountedValue leftOut) {
        return Json.object().put("column", leftOut.value).put("rows_left_out", leftOut.count);
    }

    private static JsonNode value(SeenValue seen) {
        return Json.object().put("value", seen.value).put("count", seen.count).put("meaning", Json.text(seen.meaning));
    }

    private static JsonNode hotKey(HotKey hot) {
        return Json.object()
                .put("flight_number", hot.flightNumber)
                .put("destination", hot.destination)
                .put("share", hot.share);
    }
}
