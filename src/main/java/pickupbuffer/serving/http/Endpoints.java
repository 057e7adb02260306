package pickupbuffer.serving.http;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pickupbuffer.common.text.Json;
import pickupbuffer.serving.Answer;
import pickupbuffer.serving.AnswerJson;
import pickupbuffer.serving.Booking;
import pickupbuffer.serving.BookingLookup;
import pickupbuffer.serving.HealthJson;
import pickupbuffer.serving.LiveTable;

/** Turns a whole request into its response. No text of a booking reaches a log, an error or a metric. */
public final class Endpoints {
    private static final String LOOKUP = "/v1/lookup";
    private static final String STATUS = "/status";
    private static final String METRICS = "/metrics";
    private static final List<String> PATHS = Arrays.asList(LOOKUP, "/health", STATUS, METRICS);

    /** A client that speaks to a proxy puts this before the path, and RFC 9112 has servers accept that. */
    private static final Pattern SCHEME_AND_HOST = Pattern.compile("(?i)^https?://[^/?]*");

    private final LiveTable table;
    private final ServerMetrics metrics;
    private final Consumer<String> log;

    public Endpoints(LiveTable table, ServerMetrics metrics, Consumer<String> log) {
        this.table = table;
        this.metrics = metrics;
        this.log = log;
    }

    FullHttpResponse respond(HttpRequest request, InputStream body) {
        QueryStringDecoder uri = target(request);
        String path = uri.rawPath();
        if (!PATHS.contains(path)) {
            String advice = "There is no such path. Use one of " + String.join(", ", PATHS) + ".";
            return Responses.error(HttpResponseStatus.NOT_FOUND, advice);
        }
        HttpMethod method = request.method();
        boolean isBatch = path.equals(LOOKUP) && method.equals(HttpMethod.POST);
        if (!isBatch && !method.equals(HttpMethod.GET) && !method.equals(HttpMethod.HEAD)) {
            return wrongMethod(path);
        }
        if (path.equals(METRICS)) {
            return Responses.of(HttpResponseStatus.OK, PrometheusTextFormatWriter.CONTENT_TYPE, metrics.text());
        }
        if (path.equals(STATUS)) {
            return Responses.ok(HealthJson.of(table.health()));
        }

        // One table answers all of a request's bookings.
        Optional<BookingLookup> lookup = table.lookup();
        if (!lookup.isPresent()) {
            String why = "There is no date to serve. /status says why.";
            return Responses.error(HttpResponseStatus.SERVICE_UNAVAILABLE, why);
        }
        if (!path.equals(LOOKUP)) {
            return Responses.ok(Json.object().put("status", "ok"));
        }
        try {
            return isBatch
                    ? answerAll(BookingRequests.ofBody(body), lookup.get())
                    : Responses.ok(answer(BookingRequests.ofQuery(uri), lookup.get()));
        } catch (BadRequestException bad) {
            return bad.toResponse();
        }
    }

    /** Logs and counts a fault of the server's own. Its message could quote a booking, so only its place is logged. */
    FullHttpResponse internalError(Throwable fault) {
        metrics.errors.inc();
        String place = Stream.of(fault.getStackTrace())
                .limit(5)
                .map(frame -> " at " + frame)
                .collect(joining());
        log.accept("A request failed with " + fault.getClass().getName() + place);
        return Responses.error(HttpResponseStatus.INTERNAL_SERVER_ERROR, "The server failed. Its log says where.");
    }

    /** Counts a response for /metrics. With no request, it is to a connection that was turned away. */
    void count(Optional<HttpRequest> request, FullHttpResponse response) {
        String path = request.map(asked -> target(asked).rawPath())
                .filter(PATHS::contains)
                .orElse("other");
        metrics.requests
                .labelValues(path, response.status().codeAsText().toString())
                .inc();
    }

    private static QueryStringDecoder target(HttpRequest request) {
        String uri = request.uri();
        return new QueryStringDecoder(
                uri.startsWith("/") ? uri : SCHEME_AND_HOST.matcher(uri).replaceFirst(""));
    }

    private static FullHttpResponse wrongMethod(String path) {
        FullHttpResponse refusal =
                Responses.error(HttpResponseStatus.METHOD_NOT_ALLOWED, "This path does not take that method.");
        refusal.headers().set(HttpHeaderNames.ALLOW, path.equals(LOOKUP) ? "GET, HEAD, POST" : "GET, HEAD");
        return refusal;
    }

    private FullHttpResponse answerAll(List<Booking> bookings, BookingLookup lookup) {
        byte[] answers = Json.arrayBytes(bookings, booking -> answer(booking, lookup));
        return Responses.of(HttpResponseStatus.OK, Responses.JSON, answers);
    }

    private JsonNode answer(Booking booking, BookingLookup lookup) {
        Answer answer = lookup.answer(booking);
        metrics.answers.labelValues(answer.recommendation.source.toString()).inc();
        return AnswerJson.of(answer);
    }
}
