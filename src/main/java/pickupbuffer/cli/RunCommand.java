package pickupbuffer.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import pickupbuffer.pipeline.Pipeline;
import pickupbuffer.pipeline.Request;
import pickupbuffer.pipeline.Run;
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
                    + " pickup_time. They may also have order_id, status, updated_at, driver_arrived, deleted"
                    + " and is_test. With"
                    + " --flights, they need only flight_number, destination and pickup_time."
        },
        footer = {
            "Examples:",
            "  pickup-buffer run --orders orders.csv --output buffers --as-of 2024-04-01",
            "  pickup-buffer run --orders /warehouse/orders --flights /warehouse/flights \\",
            "      --output /data/buffers --months 6 -D mapreduce.job.queuename=etl"
        })
final class RunCommand extends BaseCommand {
    @Option(names = "--json", description = "Also prints the summary as JSON, on standard output.")
    boolean json;

    RunCommand() {
        super(SettingGroup.ofRun(SettingGroup.OUTPUT));
    }

    @Override
    void execute() throws IOException, InterruptedException {
        Run run = Run.prepare(Request.configure(settings, conf), output());
        new Pipeline(run, console).performAll();
        SummaryText text = new SummaryText(run, verbose);
        console.note(text.toString());
        if (json) {
            ObjectNode object = Json.of(text.summary);
            object.set("rows", object.remove("order_rows"));
            Json.print(object.put("published", text.published), console.out);
        }
    }
}
