package pickupbuffer.serving.http;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;

/** A request that cannot be answered as it stands. Its message holds no text of a booking. */
final class BadRequestException extends Exception {
    private static final long serialVersionUID = 1;

    private final int statusCode;

    BadRequestException(HttpResponseStatus status, String message) {
        super(message);
        statusCode = status.code();
    }

    BadRequestException(String message) {
        this(HttpResponseStatus.BAD_REQUEST, message);
    }

    FullHttpResponse toResponse() {
        return Responses.error(HttpResponseStatus.valueOf(statusCode), getMessage());
    }
}
