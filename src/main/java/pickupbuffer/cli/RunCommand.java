package pickupbuffer.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import pickupbuffer.cli.print.SummaryText;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.text.Json;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunSettings;
import pickupbuffer.config.ServingSettings;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.pipeline.Pipeline;
import pickupbuffer.summary.RunSummary;
import pickupbuffer.summary.SummaryJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Computes a buffer for every flight, and publishes them. */
@Command(name = "run")
final class RunCommand extends PublishingCommand {
    @Option(names = "--json", order = AFTER_LEADING)
    boolean json;

    @Override
    List<Setting<?>> leadingSettings() {
        return Setting.listOf(
                InputOptions.ORDERS.paths,
                OutputFolder.PATH,
                RuleSettings.AS_OF,
                InputOptions.ORDERS.column,
                InputOptions.ORDERS.timeZone,
                RuleSettings.COMPLETED_STATUS,
                InputOptions.FLIGHTS.paths,
                RuleSettings.MIN_ORDERS,
                ServingSettings.OVERRIDES,
                RunSettings.FORCE);
    }

    @Override
    void perform() throws IOException, InterruptedException {
        prepare();
        new Pipeline(run, clock, console).performAll();
        RunSummary summary = run.summary();
        console.note(SummaryText.of(summary, publishedFile(), verbose));
        if (json) {
            Json.print(SummaryJson.of(summary, Optional.of(publishedFile())), console.out);
        }
    }

    @Override
    void refused(RunSummary summary) throws IOException {
        if (json) {
            Json.print(SummaryJson.of(summary, Optional.empty()), console.out);
        }
    }
}
