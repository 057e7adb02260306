package pickupbuffer.analysis.lookup;

/** The minutes to tell the driver. */
public final class Recommendation {
    public final int minutes;
    public final Source source;
    /** The published column that was served. Null for an override or the default. */
    public final String measure;
    /** An override's note, or null. */
    public final String note;

    Recommendation(int minutes, Source source, String measure, String note) {
        this.minutes = minutes;
        this.source = source;
        this.measure = measure;
        this.note = note;
    }
}
