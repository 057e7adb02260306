package pickupbuffer.lookup;

import java.util.Objects;
import java.util.Optional;

/** When a driver should be there, and where that comes from. */
public final class Recommendation {
    /** After landing. The lead and the step have been applied. */
    public final int minutes;

    public final Source source;

    /** The user's note on an override. */
    public final Optional<String> note;

    /** Empty for an override or the default, like all that follow. */
    public final Optional<Measure> measure;

    /** The measure before the lead and the step. Format 2 stored neither this nor the lead. */
    public final Optional<Integer> figureMinutes;

    public final Optional<Integer> leadMinutes;

    /** The used orders behind the figure. Formats 2 and 3 did not store it. */
    public final Optional<Long> samples;

    public Recommendation(
            int minutes,
            Source source,
            Optional<String> note,
            Optional<Measure> measure,
            Optional<Integer> figureMinutes,
            Optional<Integer> leadMinutes,
            Optional<Long> samples) {
        this.minutes = minutes;
        this.source = source;
        this.note = note;
        this.measure = measure;
        this.figureMinutes = figureMinutes;
        this.leadMinutes = leadMinutes;
        this.samples = samples;
    }

    /** Minutes that the user chose: an override, or the default. */
    static Recommendation fixed(int minutes, Source source, Optional<String> note) {
        return new Recommendation(
                minutes, source, note, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Recommendation)) {
            return false;
        }
        Recommendation that = (Recommendation) other;
        return minutes == that.minutes
                && source.equals(that.source)
                && note.equals(that.note)
                && measure.equals(that.measure)
                && figureMinutes.equals(that.figureMinutes)
                && leadMinutes.equals(that.leadMinutes)
                && samples.equals(that.samples);
    }

    @Override
    public int hashCode() {
        return Objects.hash(minutes, source, note, measure, figureMinutes, leadMinutes, samples);
    }
}
