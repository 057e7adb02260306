package pickupbuffer.common.csv;

import java.io.IOException;

/** The text cannot be cut into records without rows going missing inside one. */
public final class MalformedTextException extends IOException {
    private static final long serialVersionUID = 1;

    private MalformedTextException(String message) {
        super(message);
    }

    static MalformedTextException tooLong() {
        return new MalformedTextException(
                "the record is longer than the limit of 1,000,000 characters, as when a quote is never closed");
    }

    static MalformedTextException quoteLeftOpen() {
        return new MalformedTextException(
                "a quote is opened and not closed, so the lines after it would be read as one cell");
    }
}
