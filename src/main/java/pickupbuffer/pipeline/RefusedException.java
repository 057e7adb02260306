package pickupbuffer.pipeline;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.config.RunConfig;
import pickupbuffer.config.RunId;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.RunSummary;

/** A run was refused. It carries the summary as far as it was known, whose findings say why. */
public final class RefusedException extends UnusableInputException {
    private static final long serialVersionUID = 1;

    public final transient RunSummary summary;

    private RefusedException(String message, RunSummary summary) {
        super(message);
        this.summary = summary;
    }

    /** For input that leaves nothing to check. */
    static RefusedException ofUnusableInput(RunConfig config, String message) {
        RunId id = config.runId;
        Finding cause = Finding.refusal(CheckCode.UNUSABLE_INPUT, message);
        return new RefusedException(
                message, RunSummary.ofStoppedRun(Optional.of(id), id.asOf(), config.startedAt, cause));
    }

    /** Throws if a check has refused the run. The message names every one that did. */
    static void throwIfRefused(RunSummary summary) {
        List<Finding> refusals = summary.findings.withStatus(Finding.Status.REFUSED);
        if (refusals.isEmpty()) {
            return;
        }
        String message = refusals.stream().map(finding -> finding.message).collect(joining("\n"));
        if (refusals.stream().allMatch(Finding::suggestsForcing)) {
            message += "\nIf the input is right after all, give --force.";
        }
        throw new RefusedException(message, summary);
    }
}
