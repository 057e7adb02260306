package pickupbuffer.input.time;

import java.util.Optional;
import pickupbuffer.avro.ExampleKind;
import pickupbuffer.input.table.TimeKind;

/** What one cell says when it is read as a time. */
public final class ParsedTime {
    public final TimeKind kind;
    /** Since 1970: an instant or a clock reading, as the kind says. */
    public final long seconds;

    final Optional<ExampleKind> clue;

    ParsedTime(TimeKind kind, long seconds, Optional<ExampleKind> clue) {
        this.kind = kind;
        this.seconds = seconds;
        this.clue = clue;
    }
}
