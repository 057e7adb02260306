package pickupbuffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import pickupbuffer.cli.print.StatusText;
import pickupbuffer.common.Lists;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Json;
import pickupbuffer.serving.Health;
import pickupbuffer.serving.HealthJson;
import pickupbuffer.serving.HealthMetrics;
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
        Health health = Health.of(output(), settings.get(Health.MAX_AGE), clock);
        if (style == Style.PROMETHEUS) {
            // It succeeds however bad the news, so that `status > new && mv new metrics` publishes it.
            console.out.print(new String(new HealthMetrics(() -> health).text(), UTF_8));
            return;
        }
        if (style == Style.JSON) {
            Json.print(HealthJson.of(health), console.out);
        } else {
            console.out.print(StatusText.of(health));
        }
        console.out.flush();
        if (!health.isHealthy()) {
            throw new UnusableInputException(String.join("\n", Lists.map(health.problems, problem -> problem.message)));
        }
    }
}
