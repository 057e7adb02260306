package pickupbuffer.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import pickupbuffer.analysis.inspect.TableProfile;
import pickupbuffer.cli.print.ProfileJson;
import pickupbuffer.cli.print.ProfileText;
import pickupbuffer.cli.print.StarterSettings;
import pickupbuffer.common.Lists;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Json;
import pickupbuffer.config.RunConfig;
import pickupbuffer.input.table.MissingColumnException;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.pipeline.RunConfigs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows from a sample what a run would see. */
@Command(name = "inspect")
final class InspectCommand extends BaseCommand {
    @Option(names = "--json")
    boolean json;

    @Override
    void execute() throws IOException, InterruptedException {
        RunConfig config = RunConfigs.create(settings, clock, conf);
        List<TableProfile> profiles = new ArrayList<>();
        for (TableDescription description : TableDescription.of(config.settings)) {
            try {
                profiles.add(TableProfile.of(description, config, conf));
            } catch (MissingColumnException missing) {
                if (!json && !missing.lacking.isEmpty() && !missing.unread.isEmpty()) {
                    console.out.print(StarterSettings.of(missing, settings));
                    console.out.flush();
                }
                throw missing;
            }
        }
        if (json) {
            Json.print(Json.array(profiles, ProfileJson::of), console.out);
        } else {
            console.out.print(String.join("\n", Lists.map(profiles, ProfileText::of)));
        }
        for (TableProfile profile : profiles) {
            if (!profile.hasReadableRow()) {
                String why = profile.rows() == 0 ? "there is none." : "each is rejected, or has no flight number.";
                throw new UnusableInputException("No row of the " + profile.table + " could be read: " + why);
            }
        }
    }
}
