package pickupbuffer.serving;

import com.fasterxml.jackson.databind.node.ObjectNode;
import pickupbuffer.common.text.Json;
import pickupbuffer.lookup.Recommendation;

/** An answer as JSON, for {@code lookup --json} and for the server. */
public final class AnswerJson {
    private AnswerJson() {}

    public static ObjectNode of(Answer answer) {
        ObjectNode json = Json.object();
        for (BookingField field : BookingField.values()) {
            json.put(field.toString(), answer.booking.shown(field).orElse(null));
        }
        json.put("recommended_minutes", answer.recommendation.minutes);
        putDetails(answer.recommendation, json);
        json.put("as_of", answer.asOf.toString());
        json.put("unreadable", Json.text(answer.booking.firstUnreadable()));
        return json;
    }

    /** All of a recommendation but its minutes. */
    public static void putDetails(Recommendation recommendation, ObjectNode json) {
        json.put("source", recommendation.source.toString());
        json.put("measure", Json.text(recommendation.measure));
        json.put("note", Json.text(recommendation.note));
        json.put("figure_minutes", recommendation.figureMinutes.orElse(null));
        json.put("lead_minutes", recommendation.leadMinutes.orElse(null));
        json.put("samples", recommendation.samples.orElse(null));
    }
}
