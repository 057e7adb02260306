package pickupbuffer.analysis.inspect;

import java.util.Optional;

/** A value, its number of rows, and what it is taken to mean. */
public final class SeenValue {
    public final String value;
    public final long count;
    public final Optional<String> meaning;

    SeenValue(String value, long count, Optional<String> meaning) {
        this.value = value;
        this.count = count;
        this.meaning = meaning;
    }
}
