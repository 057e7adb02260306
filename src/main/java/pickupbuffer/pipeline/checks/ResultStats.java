package pickupbuffer.pipeline.checks;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pickupbuffer.jobs.buffers.MisrecordedArrivals;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** What a run's buffers are like, and what is published around its date. */
public final class ResultStats {
    final BufferCounts buffers;
    final MisrecordedArrivals misrecordedArrivals;
    final Optional<PreviousDate> previous;

    /** Why the previous date could not be compared with, in whole or in part. */
    final Optional<String> comparisonFault;

    final Optional<LocalDate> latestPublished;

    public ResultStats(
            BufferCounts buffers,
            MisrecordedArrivals misrecordedArrivals,
            Optional<PreviousDate> previous,
            Optional<String> comparisonFault,
            Optional<LocalDate> latestPublished) {
        this.buffers = buffers;
        this.misrecordedArrivals = misrecordedArrivals;
        this.previous = previous;
        this.comparisonFault = comparisonFault;
        this.latestPublished = latestPublished;
    }

    /** Whether a check was over its limit on the previous date, which was then forced or known. */
    boolean wasOverTheLimit(CheckCode check) {
        return previousFindings(check).stream().anyMatch(finding -> finding.status != Finding.Status.WARNED);
    }

    /** What a check found on the previous date. */
    List<Finding> previousFindings(CheckCode check) {
        return previous.flatMap(date -> date.summary)
                .map(summary -> summary.findings.ofCheck(check))
                .orElse(Collections.emptyList());
    }
}
