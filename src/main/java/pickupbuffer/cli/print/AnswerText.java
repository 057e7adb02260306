package pickupbuffer.cli.print;

import pickupbuffer.analysis.explain.ServedReasons;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.serving.Answer;
import pickupbuffer.serving.BookingField;
import pickupbuffer.serving.ParsedBooking;

/** One answer, as a sentence. */
public final class AnswerText {
    private AnswerText() {}

    public static String of(Answer answer) {
        ParsedBooking booking = answer.booking;
        String flight = booking.shown(BookingField.FLIGHT_NUMBER).orElse("A flight");
        String from = booking.shown(BookingField.ORIGIN)
                .map(origin -> " from " + origin)
                .orElse("");
        String to = booking.shown(BookingField.DESTINATION)
                .map(destination -> " to " + destination)
                .orElse("");
        String on = booking.shown(BookingField.DATE).map(date -> " on " + date).orElse("");
        return Quoting.printable(flight + from + to + on + ", " + ServedReasons.advice(answer.recommendation)
                + " (source " + answer.recommendation.source + ", as of " + answer.asOf + ")");
    }
}
