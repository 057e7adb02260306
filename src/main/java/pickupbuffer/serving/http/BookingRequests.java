package pickupbuffer.serving.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.text.Masking;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.table.Cell;
import pickupbuffer.serving.Booking;
import pickupbuffer.serving.BookingField;
import pickupbuffer.serving.NamedCells;

/** Reads the booking of a GET's query, and the bookings of a POST's body. */
final class BookingRequests {
    private static final int MAX_BOOKINGS = 10_000;
    private static final int MAX_NESTING = 20;

    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
            .build();

    /** In a query a plus stands for a space, so an unescaped {@code 23:30+08:00} arrives as {@code 23:30 08:00}. */
    private static final Pattern OFFSET_WITHOUT_ITS_PLUS =
            Pattern.compile("(:\\d\\d(?:[.,]\\d+)?|T\\d{6}|GMT|UTC) {1,2}((?:0\\d|1[0-4])(?::?\\d\\d)?)$");

    private BookingRequests() {}

    /** An unknown parameter is refused, since whoever sent it expects it to have an effect. */
    static Booking ofQuery(QueryStringDecoder uri) throws BadRequestException {
        NamedCells cells = new NamedCells();
        for (Map.Entry<String, List<String>> parameter : parameters(uri).entrySet()) {
            if (!cells.put(parameter.getKey(), parameter.getValue().get(0))) {
                throw new BadRequestException(
                        "There is no parameter " + Quoting.quoted(Masking.ofName(parameter.getKey()))
                                + ". A booking has " + Words.list(Stream.of(BookingField.values())) + ".");
            }
        }
        Booking booking = cells.toBooking();
        if (StringUtils.isBlank(booking.typed(BookingField.DESTINATION))) {
            throw new BadRequestException("Give a destination, as in ?flight_number=AA179&destination=SFO.");
        }
        String date = booking.typed(BookingField.DATE);
        if (date.indexOf(' ') < 0) {
            return booking;
        }
        return booking.with(
                BookingField.DATE, OFFSET_WITHOUT_ITS_PLUS.matcher(date).replaceFirst("$1+$2"));
    }

    /** Other keys are passed over, so that a system can send its bookings as it keeps them. */
    static List<Booking> ofBody(InputStream body) throws BadRequestException {
        List<Booking> bookings = new ArrayList<>();
        try (JsonParser in = JSON.createParser(body)) {
            boolean isArray = in.nextToken() == JsonToken.START_ARRAY;
            while (isArray && in.nextToken() == JsonToken.START_OBJECT) {
                if (bookings.size() == MAX_BOOKINGS) {
                    throw new BadRequestException(
                            HttpResponseStatus.REQUEST_ENTITY_TOO_LARGE, "Send at most 10,000 bookings at once.");
                }
                bookings.add(readBooking(in));
            }
            if (in.currentToken() != JsonToken.END_ARRAY || in.nextToken() != null) {
                throw new BadRequestException("The body must be one JSON array of objects.");
            }
        } catch (IOException malformed) {
            // The parser's own message would quote the booking.
            String read = Words.count(bookings.size(), "booking");
            throw new BadRequestException("The body is not valid JSON, or is nested over 20 deep, after " + read + ".");
        }
        return bookings;
    }

    private static Map<String, List<String>> parameters(QueryStringDecoder uri) throws BadRequestException {
        try {
            return uri.parameters();
        } catch (IllegalArgumentException badEscape) {
            throw new BadRequestException("The query is not URL-encoded.");
        }
    }

    /** A list or an object in place of a cell reads as its opening bracket, and so is unreadable. */
    private static Booking readBooking(JsonParser in) throws IOException {
        NamedCells cells = new NamedCells();
        for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
            if (in.nextToken() != JsonToken.VALUE_NULL) {
                cells.put(name, in.getText());
            }
            in.skipChildren();
        }
        Booking booking = cells.toBooking();
        boolean lacksDestination =
                Cell.of(booking.typed(BookingField.DESTINATION)).isEmpty();
        return lacksDestination ? booking.withUnreadable(EnumSet.of(BookingField.DESTINATION)) : booking;
    }
}
