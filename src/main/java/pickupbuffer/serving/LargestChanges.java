package pickupbuffer.serving;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/** Changes of one kind: how many there are, and the largest ten. */
public final class LargestChanges {
    private static final int MAX_LISTED = 10;

    private final ToLongFunction<FlightChange> size;
    private final List<FlightChange> largest = new ArrayList<>();
    private long count;

    LargestChanges(ToLongFunction<FlightChange> size) {
        this.size = size;
    }

    public long count() {
        return count;
    }

    /** The largest first. */
    public List<FlightChange> largest() {
        return Collections.unmodifiableList(largest);
    }

    void add(FlightChange change) {
        count++;
        largest.add(change);
        largest.sort(Comparator.comparingLong(size).reversed());
        if (largest.size() > MAX_LISTED) {
            largest.remove(MAX_LISTED);
        }
    }
}
