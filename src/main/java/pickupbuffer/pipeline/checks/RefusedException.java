package pickupbuffer.pipeline.checks;

import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import pickupbuffer.avro.BasisCounts;
import pickupbuffer.avro.Finding;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.errors.UnusableInputException;

/** A run was refused. It carries the summary as far as it was known, whose findings say why. */
public final class RefusedException extends UnusableInputException {
    private static final long serialVersionUID = 1;

    public final Summary summary;

    RefusedException(String message, Summary summary) {
        super(message);
        this.summary = summary;
    }

    /** For input that could not be read far enough to be checked: one finding, and no counts. */
    public static Summary summaryOf(UnusableInputException cause, LocalDate asOf, String runId) {
        String check = Check.UNUSABLE_INPUT.toString();
        Finding finding = new Finding(check, CheckResults.Status.REFUSED.name(), Arrays.asList(), cause.getMessage());
        return Summary.newBuilder()
                .setRunId(runId)
                .setAsOf(asOf.toString())
                .setStartedAt(Instant.now().truncatedTo(ChronoUnit.SECONDS).toString())
                .setOrderRows(new RowCounts())
                .setFlights(new BasisCounts())
                .setFindings(Arrays.asList(finding))
                .build();
    }
}
