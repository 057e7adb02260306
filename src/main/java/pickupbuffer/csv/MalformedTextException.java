package pickupbuffer.csv;

import java.io.IOException;

/** The text cannot be cut into records without rows going missing inside one. */
public final class MalformedTextException extends IOException {
    private static final long serialVersionUID = 1;

    MalformedTextException(String message) {
        super(message);
    }
}
