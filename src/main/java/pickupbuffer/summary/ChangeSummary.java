package pickupbuffer.summary;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** How a run's figures differ from those of the previous published date. */
public final class ChangeSummary {
    public final LocalDate previousDate;

    /** Flights that have a buffer now, and had none. */
    public final long gainedBuffer;

    /** Flights that had a buffer, and now have none or are gone. */
    public final long lostBuffer;

    /** Flights whose served figure changed. */
    public final long moved;

    /** The largest of those changes, in words. */
    public final Optional<String> largestMove;

    /** The settings that differ, in words. */
    public final List<String> settings;

    public ChangeSummary(
            LocalDate previousDate,
            long gainedBuffer,
            long lostBuffer,
            long moved,
            Optional<String> largestMove,
            List<String> settings) {
        this.previousDate = previousDate;
        this.gainedBuffer = gainedBuffer;
        this.lostBuffer = lostBuffer;
        this.moved = moved;
        this.largestMove = largestMove;
        this.settings = Collections.unmodifiableList(new ArrayList<>(settings));
    }
}
