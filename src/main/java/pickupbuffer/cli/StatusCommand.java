package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import pickupbuffer.avro.Finding;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Json;
import pickupbuffer.common.text.Words;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Refusals;
import pickupbuffer.serving.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Says which date is served, and whether that is a problem. */
@Command(name = "status")
final class StatusCommand extends BaseCommand {
    enum Style {
        TEXT,
        JSON,
        PROMETHEUS
    }

    @Option(names = "--format", paramLabel = "text|json|prometheus")
    String format = "text";

    @Option(names = "--json")
    boolean json;

    @Override
    void execute() throws IOException {
        Style style = json ? Style.JSON : Values.parse("--format", format, Values.oneOf(Style.class));
        OutputFolder output = output();
        Optional<PublishedDate> latest = PublishedDate.before(output, LocalDate.MAX);
        Optional<Summary> served = Optional.empty();
        if (latest.isPresent()) {
            latest.get().requireWhole();
            served = Optional.of(latest.get().summary());
        }
        Status status = new Status(served, new Refusals(output).latest(), settings.get(Status.MAX_AGE));
        if (style == Style.JSON) {
            Json.print(status, console.out);
        } else if (style == Style.PROMETHEUS) {
            console.out.print(new String(Status.prometheusText(Status.metrics(() -> status)), UTF_8));
        } else {
            Paragraphs text = new Paragraphs();
            String age = status.ageDays == null ? "" : ", " + Words.count(status.ageDays, "day") + " old";
            describe("Serving", status.served, age, text);
            describe("Refused", status.refused, "", text);
            console.out.print(text);
        }
        console.out.flush();
        if (status.served == null) {
            throw new UnusableInputException("Nothing is published in " + Locations.display(output.root) + ".");
        } else if (status.refused != null) {
            throw new UnusableInputException("The last run was refused.");
        } else if (status.stale) {
            throw new UnusableInputException("The served date is stale: it is older than --max-age allows.");
        }
    }

    private static void describe(String label, Status.Attempt run, String age, Paragraphs text) {
        if (run != null) {
            String id = run.runId.isEmpty() ? "" : " as run " + run.runId;
            text.add(label, run.asOf + age + ", started at " + run.startedAt + id);
            for (Finding each : run.findings) {
                String message = each.getMessage().replace('\n', ' ');
                text.add("", each.getStatus() + " " + each.getCheck() + ": " + message);
            }
        }
    }
}
