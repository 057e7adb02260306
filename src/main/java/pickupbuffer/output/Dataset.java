package pickupbuffer.output;

import java.util.Locale;

/** What a run keeps beside its buffers, one schema to a folder, in the order that publishing moves them. */
public enum Dataset {
    /** Moved first, so its presence says that publishing has begun. */
    SETTINGS,
    TOTALS,
    REJECTS,
    FALLBACKS,
    SERVING,
    CODES,
    SUMMARIES;

    public String folderName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
