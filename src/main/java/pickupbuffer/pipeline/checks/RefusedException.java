package pickupbuffer.pipeline.checks;

import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import pickupbuffer.avro.BasisCounts;
import pickupbuffer.avro.Finding;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.errors.UnusableInputException;

/** A run was refused. It carries the summary as far as it was known, whose findings say why. */
public final class RefusedException extends UnusableInputException {
    public final Summary summary;

    RefusedException(String message, Summary summary) {
        super(message);
        this.summary = summary;
    }

    /** Any other unusable input becomes a refusal with one finding, and no counts. */
    public static RefusedException of(UnusableInputException cause, LocalDate asOf, String runId) {
        if (cause instanceof RefusedException) {
            return (RefusedException) cause;
        }
        String refused = CheckResults.Status.REFUSED.name();
        Finding finding =
                new Finding(Check.UNUSABLE_INPUT.toString(), refused, Collections.emptyList(), cause.getMessage());
        Summary summary = Summary.newBuilder()
                .setRunId(runId)
                .setAsOf(asOf.toString())
                .setStartedAt(Instant.now().truncatedTo(ChronoUnit.SECONDS).toString())
                .setOrderRows(new RowCounts())
                .setFlights(new BasisCounts())
                .setFindings(Collections.singletonList(finding))
                .build();
        return new RefusedException(cause.getMessage(), summary);
    }
}
