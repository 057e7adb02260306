package pickupbuffer.serving;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.Served;
import pickupbuffer.common.text.Words;

/** The minutes to tell the driver, and where they come from. */
public final class Recommendation {
    /** The names of {@link #values}. */
    public static final List<String> COLUMNS = Collections.unmodifiableList(
            Arrays.asList("recommended_minutes", "source", "measure", "note", "figure_minutes", "lead_minutes"));

    public final int minutes;
    public final Source source;

    /** The figure that was served, named as its published column. Null for an override or the default. */
    public final String measure;

    /** An override's note, or null. */
    public final String note;

    /** That figure before the lead and the step. Null like the measure, and in tables from before there was a lead. */
    public final Integer figureMinutes;

    public final Integer leadMinutes;
    final int precedence;

    Recommendation(Served row) {
        minutes = row.getRecommendedMinutes();
        source = Source.valueOf(row.getSource().toUpperCase(Locale.ROOT));
        measure = row.getMeasure();
        note = row.getNote();
        figureMinutes = row.getFigureMinutes();
        leadMinutes = row.getLeadMinutes();
        precedence = row.getPrecedence();
    }

    public List<Object> values() {
        return Arrays.asList(minutes, source.toString(), measure, note, figureMinutes, leadMinutes);
    }

    /** For example, {@code be there 31 minutes after landing: the buffer is 41, less a lead of 10}. */
    public String advice() {
        String start = "be there " + Words.count(minutes, "minute") + " after landing";
        if (figureMinutes == null) {
            return start
                    + (source == Source.OVERRIDE ? ", as your override says" : "")
                    + (note == null ? "" : ": " + note);
        }
        String percent = StringUtils.getDigits(measure);
        String ofReadiness =
                percent.isEmpty() ? "on average, passengers are ready at " : percent + "% of passengers are ready by ";
        String ofPickups = percent.isEmpty() ? "the buffer is " : percent + "% of pickups are within ";
        String figure = measure.startsWith("ready") ? ofReadiness : ofPickups;
        return start + ": " + figure + figureMinutes + (leadMinutes > 0 ? ", less a lead of " + leadMinutes : "")
                + (minutes > Math.max(0, figureMinutes - leadMinutes) ? ", rounded up to a step" : "");
    }
}
