package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import pickupbuffer.analysis.Inspection;
import pickupbuffer.analysis.TableProfile;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Json;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.pipeline.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "inspect",
        header = "Shows from a sample what a run would see.",
        customSynopsis = "pickup-buffer inspect --orders PATH [OPTIONS]",
        description = "It takes run's options, writes nothing, and needs only seconds however large the input is.",
        footer = {"Example:", "  pickup-buffer inspect --orders /warehouse/orders --column pickup_time=board_ts"})
final class InspectCommand extends BaseCommand {
    @Option(names = "--json", description = "Prints JSON: a list with one object for each table.")
    boolean json;

    InspectCommand() {
        super(SettingGroup.ofRun(SettingGroup.OUTPUT));
    }

    @Override
    void execute() throws IOException, InterruptedException {
        RunConfig config = Request.configure(settings, conf);
        List<TableProfile> tables = new ArrayList<>();
        for (TableDescription table : TableDescription.of(config.settings)) {
            tables.add(Inspection.of(table, config, conf));
        }
        if (json) {
            Json.print(tables, console.out);
        } else {
            console.out.print(tables.stream().map(TableProfileText::of).collect(joining("\n")));
        }
        for (TableProfile found : tables) {
            if (!found.anyRowIsReadable()) {
                throw new UnusableInputException("No row of the " + found.table + " could be read: "
                        + (found.rows == 0 ? "there is none." : "each is rejected, or has no flight number."));
            }
        }
    }
}
