package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.stream.Stream;
import pickupbuffer.avro.Changes;
import pickupbuffer.avro.Finding;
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
        String warned = "Every check passed, with " + Words.count(warnings, "warning") + ".";
        return warnings == 0 ? "Healthy: every check passed, with no warning." : warned;
    }

    public static List<String> forced(Summary summary) {
        Stream<Finding> forced = summary.getFindings().stream().filter(CheckResults.Status.FORCED::is);
        return forced.map(finding -> finding.getMessage().replace("\n  ", " ")).collect(toList());
    }

    public static String changes(Summary summary) {
        Changes changes = summary.getChanges();
        if (changes == null) {
            return "No earlier date was compared with.";
        }
        String settings = String.join(", ", changes.getSettings());
        return "Since " + changes.getPreviousDate() + ", " + Words.count(changes.getMoved(), "served figure") + " moved"
                + (changes.getLargestMove() == null ? "" : ", most of all " + changes.getLargestMove()) + ". "
                + Words.count(changes.getGained(), "flight") + " gained a buffer, and "
                + Words.number(changes.getLost()) + " lost theirs."
                + (settings.isEmpty() ? "" : " These settings changed: " + settings + ".");
    }
}
