package pickupbuffer.serving;

/** The minutes to tell the driver. */
public final class Recommendation {
    public final int minutes;
    public final Source source;
    /** The figure that was served, named as a published column is. Null for an override or the default. */
    public final String measure;
    /** An override's note, or null. */
    public final String note;

    Recommendation(int minutes, Source source, String measure, String note) {
        this.minutes = minutes;
        this.source = source;
        this.measure = measure;
        this.note = note;
    }

    /** For example, {@code source route, from p25_minutes}. */
    public String provenance() {
        return "source " + source + (measure == null ? "" : ", from " + measure) + (note == null ? "" : ": " + note);
    }
}
