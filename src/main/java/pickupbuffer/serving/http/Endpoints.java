package pickupbuffer.serving.http;

import static io.netty.handler.codec.http.HttpResponseStatus.BAD_REQUEST;
import static io.netty.handler.codec.http.HttpResponseStatus.NOT_FOUND;
import static io.netty.handler.codec.http.HttpResponseStatus.OK;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Words;
import pickupbuffer.serving.Answer;
import pickupbuffer.serving.AnswerJson;
import pickupbuffer.serving.Booking;
import pickupbuffer.serving.BookingField;
import pickupbuffer.serving.BookingLookup;
import pickupbuffer.serving.StatusJson;
import pickupbuffer.serving.StatusMetrics;

/** Turns a whole request into its response. No text of a booking reaches a log, an error or a metric. */
public final class Endpoints {
    static final int MAX_BOOKINGS = 10_000;
    private static final int MAX_NESTING = 20;

    private static final String LOOKUP = "/v1/lookup";
    private static final List<String> PATHS = Arrays.asList(LOOKUP, "/health", "/status", "/metrics");

    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
            .build();

    private final LiveTable table;
    private final Counter requests;
    private final Counter answers;

    public Endpoints(LiveTable table) {
        this.table = table;
        requests = table.counter("requests_total", "Requests, by path and status code.", "path", "code");
        answers = table.counter("answers_total", "Bookings answered, by the source of the figure.", "source");
    }

    FullHttpResponse respond(HttpRequest request, byte[] body) throws IOException {
        QueryStringDecoder uri = new QueryStringDecoder(request.uri());
        String path = uri.rawPath();
        if (!PATHS.contains(path)) {
            return error(NOT_FOUND, "There is no such path. Use one of " + String.join(", ", PATHS) + ".");
        }
        boolean isBatch = path.equals(LOOKUP) && request.method().equals(HttpMethod.POST);
        if (!isBatch && !Arrays.asList(HttpMethod.GET, HttpMethod.HEAD).contains(request.method())) {
            FullHttpResponse refusal =
                    error(HttpResponseStatus.METHOD_NOT_ALLOWED, "This path does not take that method.");
            refusal.headers().set(HttpHeaderNames.ALLOW, path.equals(LOOKUP) ? "GET, HEAD, POST" : "GET, HEAD");
            return refusal;
        }
        switch (path) {
            case LOOKUP:
                return isBatch ? answerBatch(body) : answerOne(uri);
            case "/metrics":
                return response(OK, PrometheusTextFormatWriter.CONTENT_TYPE, StatusMetrics.text(table.metrics));
            case "/status":
                return json(OK, StatusJson.of(table.status()));
            default:
                return json(OK, Json.object().put("status", "ok"));
        }
    }

    /** Counts a response for /metrics. */
    void count(HttpRequest request, FullHttpResponse response) {
        String path = StringUtils.substringBefore(request.uri(), '?');
        String code = response.status().codeAsText().toString();
        requests.labelValues(PATHS.contains(path) ? path : "other", code).inc();
    }

    static FullHttpResponse error(HttpResponseStatus status, String message) {
        return json(status, Json.object().put("error", message));
    }

    private static FullHttpResponse json(HttpResponseStatus status, JsonNode value) {
        return response(status, "application/json", Json.bytes(value));
    }

    private FullHttpResponse answerOne(QueryStringDecoder uri) {
        Map<BookingField, String> cells = new EnumMap<>(BookingField.class);
        try {
            uri.parameters().forEach((name, values) -> set(cells, name, values.get(0)));
        } catch (IllegalArgumentException badEscape) {
            return error(BAD_REQUEST, "The query is not URL-encoded.");
        }
        if (StringUtils.isBlank(cells.get(BookingField.DESTINATION))) {
            return error(BAD_REQUEST, "Give a destination, as in ?flight_number=AA179&destination=SFO.");
        }
        return json(OK, answer(new Booking(cells), table.bookingLookup()));
    }

    private FullHttpResponse answerBatch(byte[] body) {
        List<Booking> bookings = new ArrayList<>();
        try (JsonParser in = JSON.createParser(body)) {
            boolean isArray = in.nextToken() == JsonToken.START_ARRAY;
            while (isArray && in.nextToken() == JsonToken.START_OBJECT) {
                if (bookings.size() == MAX_BOOKINGS) {
                    return error(HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE, "Send at most 10,000 bookings at once.");
                }
                bookings.add(readBooking(in));
            }
            if (in.currentToken() != JsonToken.END_ARRAY || in.nextToken() != null) {
                return error(BAD_REQUEST, "The body must be one JSON array of objects.");
            }
        } catch (IOException malformed) {
            // The parser's own message would quote the booking.
            String read = Words.count(bookings.size(), "booking");
            return error(BAD_REQUEST, "The body is not valid JSON, or is nested over 20 deep, after " + read + ".");
        }
        // One table answers all of a request's bookings.
        BookingLookup lookup = table.bookingLookup();
        return json(OK, Json.array(bookings, booking -> answer(booking, lookup)));
    }

    /** A list or an object in place of a cell reads as its opening bracket, and so is unreadable. */
    private static Booking readBooking(JsonParser in) throws IOException {
        Map<BookingField, String> cells = new EnumMap<>(BookingField.class);
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            set(cells, name, in.nextToken() == JsonToken.VALUE_NULL ? null : in.getText());
            in.skipChildren();
        }
        return new Booking(cells);
    }

    private static void set(Map<BookingField, String> cells, String name, String value) {
        BookingField.named(name).ifPresent(field -> cells.put(field, value));
    }

    private JsonNode answer(Booking booking, BookingLookup lookup) {
        Answer answer = lookup.answer(booking);
        answers.labelValues(answer.recommendation.source.toString()).inc();
        return AnswerJson.of(answer);
    }

    private static FullHttpResponse response(HttpResponseStatus status, String type, byte[] body) {
        FullHttpResponse response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
        response.headers().set(HttpHeaderNames.CONTENT_TYPE, type).setInt(HttpHeaderNames.CONTENT_LENGTH, body.length);
        return response;
    }
}
