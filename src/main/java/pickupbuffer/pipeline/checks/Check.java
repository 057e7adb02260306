package pickupbuffer.pipeline.checks;

import java.util.Locale;
import pickupbuffer.avro.Finding;

/** The checks, under the names that a summary records. */
enum Check {
    NOTHING_RECENT,
    TOO_MANY_REJECTS,
    CUT_FILE,
    SHARED_IDS,
    MOSTLY_OUTLIERS,
    FEW_LANDINGS,
    NIGHT_LANDINGS,
    MIXED_TIME_KINDS,
    FEWER_BUFFERS,
    DESTINATIONS_CHANGED;

    boolean found(Finding finding) {
        return finding.getCheck().equals(toString());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
