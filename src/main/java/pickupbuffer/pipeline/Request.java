package pickupbuffer.pipeline;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.reference.AirportTable;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.input.plan.TableName;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.RunId;
import pickupbuffer.serving.MinutesTable;
import pickupbuffer.serving.Serving;

/** Turns a user's settings into a run's configuration: checked, with its small files read, before any work starts. */
public final class Request {
    private Request() {}

    public static RunConfig configure(Settings given, Configuration conf) throws IOException {
        Settings settings = given.has(RuleSettings.AS_OF)
                ? given
                : given.with(RuleSettings.AS_OF, LocalDate.now(ZoneOffset.UTC).toString());
        List<Setting<?>> all = new ArrayList<>();
        Stream.of(RuleSettings.ALL, RunSettings.ALL, Serving.SETTINGS).forEach(all::addAll);
        for (Table table : Table.values()) {
            Setting<String> paths = InputOptions.of(table).paths;
            List<String> qualified = new ArrayList<>();
            for (String path : given.all(paths)) {
                qualified.add(
                        TableName.of(path).isPresent()
                                ? path
                                : Locations.qualified(path, conf).toString());
            }
            settings = settings.with(paths, qualified);
            all.addAll(InputOptions.of(table).all);
        }
        // Reading a setting checks it.
        LocalDate asOf = RuleSettings.rules(settings).periods.asOf();
        TableDescription.of(settings);
        settings.all(RuleSettings.EXCLUDE);
        Stream.concat(RunSettings.ALL.stream(), Serving.SETTINGS.stream()).forEach(settings::find);

        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        all.removeIf(settings::has);
        RunSpec spec = RunSpec.newBuilder()
                .setRunId(RunId.create(asOf, now).toString())
                .setStartedAt(now.toString())
                .setFormatVersion(AvroFiles.VERSION)
                .setSettings(settings.given)
                .setDefaults(settings.inForce(all))
                .setAirportCorrections(SmallFiles.parse(settings, AirportTable.FILE, conf, AirportTable::corrections))
                .setAliases(SmallFiles.parse(settings, Aliases.FILE, conf, Aliases::read))
                .build();
        RunConfig config = new RunConfig(spec);
        spec.setOverrides(MinutesTable.read(settings, Serving.OVERRIDES, config, conf));
        return config;
    }
}
