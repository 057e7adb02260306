package pickupbuffer.serving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import pickupbuffer.common.text.Json;
import pickupbuffer.config.RunId;
import pickupbuffer.summary.RunSummary;
import pickupbuffer.summary.SummaryJson;

/** The health as JSON, for {@code status --json} and for the server. */
public final class HealthJson {
    private HealthJson() {}

    public static ObjectNode of(Health health) {
        ObjectNode json = Json.object();
        json.set("served", health.served.map(HealthJson::run).orElse(null));
        json.put("age_days", health.ageDays.orElse(null));
        json.put("stale", health.stale);
        json.set("refused", health.refused.map(HealthJson::run).orElse(null));
        json.put("healthy", health.isHealthy());
        json.set("problems", Json.array(health.problems, HealthJson::problem));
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

    private static JsonNode problem(Problem problem) {
        return Json.object().put("kind", problem.kind.toString()).put("message", problem.message);
    }
}
