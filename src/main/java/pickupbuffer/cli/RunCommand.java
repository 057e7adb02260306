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

@Command(
        name = "run",
        header = "Computes a buffer for every flight, and publishes them.",
        customSynopsis = "pickup-buffer run --orders PATH --output DIR [OPTIONS]",
        description = {
            "A flight's buffer is the average time from landing to pickup in its past orders, or in those"
                    + " of similar flights if it has too few. Outliers are removed, and recent months weigh most.",
            "",
            "The orders need flight_number, origin, destination, scheduled_landing, actual_landing and"
                    + " pickup_time. They may also have order_id, status, updated_at, driver_arrived, deleted,"
                    + " is_test and change_type. With --flights, they need only flight_number, destination and"
                    + " pickup_time."
        },
        optionListHeading = "%nThe options that most people need:%n",
        footer = {
            "Examples:",
            "  pickup-buffer run --orders orders.csv --output buffers --as-of 2024-04-01",
            "  pickup-buffer run --orders /warehouse/orders --flights /warehouse/flights \\",
            "      --output /data/buffers --months 6 -D mapreduce.job.queuename=etl"
        })
final class RunCommand extends PublishingCommand {
    @Option(
            names = "--json",
            order = AFTER_LEADING,
            description = "Also prints the summary as JSON, on standard output, even if the run is refused.")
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
