package pickupbuffer.serving.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import pickupbuffer.common.text.Json;

/** Makes whole HTTP responses. */
final class Responses {
    static final String JSON = "application/json";

    private Responses() {}

    static FullHttpResponse of(HttpResponseStatus status, String type, byte[] body) {
        FullHttpResponse response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
        response.headers().set(HttpHeaderNames.CONTENT_TYPE, type).setInt(HttpHeaderNames.CONTENT_LENGTH, body.length);
        return response;
    }

    static FullHttpResponse ok(JsonNode value) {
        return of(HttpResponseStatus.OK, JSON, Json.bytes(value));
    }

    static FullHttpResponse error(HttpResponseStatus status, String message) {
        return of(status, JSON, Json.bytes(Json.object().put("error", message)));
    }
}
