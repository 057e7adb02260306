package pickupbuffer.cli.print;

import pickupbuffer.common.text.Words;
import pickupbuffer.serving.ServingStatus;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.RunSummary;

/** The status, for a terminal. */
public final class StatusText {
    private StatusText() {}

    public static String of(ServingStatus status) {
        Paragraphs text = new Paragraphs();
        status.served.ifPresent(
                run -> describe("Serving", run, ", " + Words.count(status.ageDays.get(), "day") + " old", text));
        status.refused.ifPresent(run -> describe("Refused", run, "", text));
        return text.toString();
    }

    private static void describe(String label, RunSummary run, String age, Paragraphs text) {
        text.add(
                label,
                run.asOf + age + ", started at " + run.startedAt
                        + run.runId.map(id -> " as run " + id).orElse(""));
        for (Finding finding : run.findings.all) {
            text.add("", finding.status + " " + finding.check + ": " + finding.message.replace('\n', ' '));
        }
    }
}
