package pickupbuffer.cli.print;

import pickupbuffer.common.text.Words;
import pickupbuffer.serving.Health;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.RunSummary;

/** The served run and a refused one, for a terminal. */
public final class StatusText {
    private StatusText() {}

    public static String of(Health health) {
        Paragraphs text = new Paragraphs();
        health.served.ifPresent(
                run -> describe("Serving", run, ", " + Words.count(health.ageDays.get(), "day") + " old", text));
        health.refused.ifPresent(run -> describe(run.hasFailed() ? "Failed" : "Refused", run, "", text));
        return text.toString();
    }

    private static void describe(String label, RunSummary run, String age, Paragraphs text) {
        text.add(
                label,
                run.asOf + age + ", started at " + run.startedAt
                        + run.runId.map(id -> " as run " + id).orElse(""));
        for (Finding finding : run.findings.all) {
            text.add("", finding.describe());
        }
    }
}
