package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import pickupbuffer.avro.Changes;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.text.Words;

/** A run's state in the words that an operator reads first. */
public final class Health {
    private Health() {}

    public static String status(Summary summary) {
        int warnings = summary.getWarnings().size();
        if (!summary.getForced().isEmpty()) {
            return "FORCED past " + String.join(", ", summary.getForced()) + ".";
        }
        if (summary.getStoredFiles().isEmpty()) {
            return "Published by a release that did not record its checks.";
        }
        return warnings == 0
                ? "Healthy: every check passed, with no warning."
                : "Every check passed, with " + Words.count(warnings, "warning") + ".";
    }

    public static List<String> forced(Summary summary) {
        return summary.getFindings().stream()
                .filter(CheckResults.Status.FORCED::is)
                .map(finding -> finding.getMessage().replace("\n  ", " "))
                .collect(toList());
    }

    public static String changes(Summary summary) {
        Changes changes = summary.getChanges();
        if (changes == null) {
            return "There is no earlier date to compare with.";
        }
        return String.format(
                        Locale.ROOT,
                        "Since %s, %,d flights gained a buffer, %,d lost theirs, and %,d moved by 5 minutes or more",
                        changes.getPreviousDate(),
                        changes.getGained(),
                        changes.getLost(),
                        changes.getMoved())
                + (changes.getLargestMove() == null ? "." : ": most of all " + changes.getLargestMove() + ".");
    }
}
