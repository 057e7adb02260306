package pickupbuffer.serving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import pickupbuffer.common.text.Json;
import pickupbuffer.config.RunId;
import pickupbuffer.summary.RunSummary;
import pickupbuffer.summary.SummaryJson;

/** The status as JSON, for {@code status --json} and for the server. */
public final class StatusJson {
    private StatusJson() {}

    public static ObjectNode of(ServingStatus status) {
        ObjectNode json = Json.object();
        json.set("served", status.served.map(StatusJson::run).orElse(null));
        json.put("age_days", status.ageDays.orElse(null));
        json.put("stale", status.stale);
        json.set("refused", status.refused.map(StatusJson::run).orElse(null));
        json.put("healthy", status.isHealthy());
        return json;
    }

    private static JsonNode run(RunSummary summary) {
        ObjectNode json = Json.object();
        json.put("as_of", summary.asOf.toString());
        json.put("run_id", summary.runId.map(RunId::toString).orElse(""));
        json.put("started_at", summary.startedAt.toString());
        json.set("findings", SummaryJson.findings(summary.findings));
        return json;
    }
}
