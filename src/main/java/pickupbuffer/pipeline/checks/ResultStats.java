package pickupbuffer.pipeline.checks;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** What a run's buffers are like, and what is published around its date. */
public final class ResultStats {
    final BufferCounts buffers;
    final Optional<PreviousDate> previous;

    /** Why the previous date could not be compared with, in whole or in part. */
    final Optional<String> comparisonFault;

    final Optional<LocalDate> latestPublished;

    public ResultStats(
            BufferCounts buffers,
            Optional<PreviousDate> previous,
            Optional<String> comparisonFault,
            Optional<LocalDate> latestPublished) {
        this.buffers = buffers;
        this.previous = previous;
        this.comparisonFault = comparisonFault;
        this.latestPublished = latestPublished;
    }

    /** What a check found on the previous date. */
    List<Finding> previousFindings(CheckCode check) {
        return previous.flatMap(date -> date.summary)
                .map(summary -> summary.findings.ofCheck(check))
                .orElse(Collections.emptyList());
    }
}
