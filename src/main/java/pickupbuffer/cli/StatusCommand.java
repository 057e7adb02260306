package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import pickupbuffer.avro.Attempt;
import pickupbuffer.avro.Finding;
import pickupbuffer.avro.ServingStatus;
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
        ServingStatus status = Status.of(served, new Refusals(output).latest(), settings.get(Status.MAX_AGE));
        if (style == Style.JSON) {
            Json.print(status, console.out);
        } else if (style == Style.PROMETHEUS) {
            console.out.print(new String(Status.prometheusText(Status.metrics(() -> status)), UTF_8));
        } else {
            Paragraphs text = new Paragraphs();
            String age = status.getAgeDays() == null ? "" : ", " + Words.count(status.getAgeDays(), "day") + " old";
            describe("Serving", status.getServed(), age, text);
            describe("Refused", status.getRefused(), "", text);
            console.out.print(text);
        }
        console.out.flush();
        if (status.getServed() == null) {
            throw new UnusableInputException("Nothing is published in " + Locations.display(output.root) + ".");
        } else if (status.getRefused() != null) {
            throw new UnusableInputException("The last run was refused.");
        } else if (status.getStale()) {
            throw new UnusableInputException("The served date is stale: it is older than --max-age allows.");
        }
    }

    private static void describe(String label, Attempt run, String age, Paragraphs text) {
        if (run != null) {
            String id = run.getRunId().isEmpty() ? "" : " as run " + run.getRunId();
            text.add(label, run.getAsOf() + age + ", started at " + run.getStartedAt() + id);
            for (Finding each : run.getFindings()) {
                String message = each.getMessage().replace('\n', ' ');
                text.add("", each.getStatus() + " " + each.getCheck() + ": " + message);
            }
        }
    }
}
