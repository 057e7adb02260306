package pickupbuffer.pipeline.checks;

import java.util.Locale;
import pickupbuffer.avro.Finding;

/** The checks and warnings, under the stable codes that a summary records. */
public enum Check {
    NOTHING_RECENT,
    TOO_MANY_REJECTS,
    CUT_FILE,
    SHARED_IDS,
    MOSTLY_OUTLIERS,
    FEW_LANDINGS,
    NIGHT_LANDINGS,
    MIXED_TIME_KINDS,
    FEWER_BUFFERS,
    DESTINATIONS_CHANGED,
    /** The input could not be read far enough to be checked. */
    UNUSABLE_INPUT,
    // The others only warn.
    MISSING_COLUMN,
    UNREADABLE_ARRIVALS,
    STALE_ORDERS,
    STALE_FLIGHTS,
    EMPTY_DAYS,
    SILENT_AIRPORTS,
    RECENT_SHIFT,
    NO_BUFFERS,
    NO_READY_FIGURES,
    NOT_COMPARED,
    NOT_LATEST;

    public boolean found(Finding finding) {
        return finding.getCheck().equals(toString());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
