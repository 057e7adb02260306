package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import pickupbuffer.cli.print.StatusText;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Json;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Refusals;
import pickupbuffer.serving.ServingStatus;
import pickupbuffer.serving.StatusJson;
import pickupbuffer.serving.StatusMetrics;
import pickupbuffer.summary.RunSummary;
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
        Optional<RunSummary> served = Optional.empty();
        if (latest.isPresent()) {
            latest.get().requireWhole();
            served = Optional.of(latest.get().summary());
        }
        ServingStatus status =
                new ServingStatus(served, new Refusals(output).latest(), settings.get(ServingStatus.MAX_AGE), clock);
        if (style == Style.JSON) {
            Json.print(StatusJson.of(status), console.out);
        } else if (style == Style.PROMETHEUS) {
            console.out.print(new String(StatusMetrics.text(StatusMetrics.registry(() -> status)), UTF_8));
        } else {
            console.out.print(StatusText.of(status));
        }
        console.out.flush();
        if (!status.served.isPresent()) {
            throw new UnusableInputException("Nothing is published in " + Locations.display(output.root) + ".");
        } else if (status.refused.isPresent()) {
            throw new UnusableInputException("The last run was refused.");
        } else if (status.stale) {
            throw new UnusableInputException("The served date is stale: it is older than --max-age allows.");
        }
    }
}
