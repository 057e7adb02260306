package pickupbuffer.input;

import java.io.IOException;
import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.rules.Outcome;

/** What the {@link OutcomeTable} makes of one row: accepted, set aside with an outcome, or rejected for a reason. */
final class Verdict {
    static final Verdict ACCEPTED = new Verdict(null, null);
    static final Verdict EXCLUDED = new Verdict(Outcome.EXCLUDED, null);
    static final Verdict NO_FLIGHT = new Verdict(Outcome.NO_FLIGHT, null);
    static final Verdict OUTSIDE_WINDOW = new Verdict(Outcome.OUTSIDE_WINDOW, null);

    private final Outcome outcome;
    private final Rejection rejection;

    private Verdict(Outcome outcome, Rejection rejection) {
        this.outcome = outcome;
        this.rejection = rejection;
    }

    static Verdict rejected(Rejection why) {
        return new Verdict(Outcome.REJECTED, why);
    }

    void tell(RowSink sink, DecodedBatch batch, int row) throws IOException, InterruptedException {
        if (this == ACCEPTED) {
            sink.accepted(batch, row);
        } else if (outcome == Outcome.REJECTED) {
            sink.rejected(batch, row, rejection);
        } else {
            sink.setAside(batch, row, outcome);
        }
    }
}
