package pickupbuffer.serving;

import java.time.LocalDate;
import pickupbuffer.lookup.Recommendation;

/** What the lookup says of one booking. */
public final class Answer {
    public final ParsedBooking booking;
    public final Recommendation recommendation;

    /** The date of the run, which shows how old the answer is. */
    public final LocalDate asOf;

    Answer(ParsedBooking booking, Recommendation recommendation, LocalDate asOf) {
        this.booking = booking;
        this.recommendation = recommendation;
        this.asOf = asOf;
    }
}
