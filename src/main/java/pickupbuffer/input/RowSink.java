package pickupbuffer.input;

import java.io.IOException;
import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.rules.Outcome;

/** Is told what the {@link OutcomeTable} made of each row of a batch. */
public interface RowSink {
    /** The row's own cells give no reason to drop it. A later step decides its outcome. */
    void accepted(DecodedBatch batch, int row) throws IOException, InterruptedException;

    /** The outcome is {@code EXCLUDED}, {@code NO_FLIGHT} or {@code OUTSIDE_WINDOW}. */
    void setAside(DecodedBatch batch, int row, Outcome outcome) throws IOException, InterruptedException;

    void rejected(DecodedBatch batch, int row, Rejection why) throws IOException, InterruptedException;
}
