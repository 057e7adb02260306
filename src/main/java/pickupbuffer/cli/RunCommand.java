package pickupbuffer.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.text.Json;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.pipeline.Pipeline;
import pickupbuffer.serving.Serving;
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
                Serving.OVERRIDES,
                RunSettings.FORCE);
    }

    @Override
    void perform() throws IOException, InterruptedException {
        prepare();
        new Pipeline(run, console).performAll();
        SummaryText text = new SummaryText(run, verbose);
        console.note(text.toString());
        printJson(text.summary, text.published);
    }

    @Override
    void refused(Summary summary) throws IOException {
        printJson(summary, null);
    }

    private void printJson(Summary summary, String published) throws IOException {
        if (json) {
            ObjectNode object = Json.of(summary);
            object.set("rows", object.remove("order_rows"));
            Json.print(object.put("published", published), console.out);
        }
    }
}
