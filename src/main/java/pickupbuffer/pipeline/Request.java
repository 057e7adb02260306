package pickupbuffer.pipeline;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.input.plan.TableName;
import pickupbuffer.input.small.CodeFiles;
import pickupbuffer.input.small.DatedFiles;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.RunId;
import pickupbuffer.serving.Serving;

/** Turns a user's settings into a run's configuration: checked, with its small files read, before any work starts. */
public final class Request {
    private Request() {}

    public static RunConfig configure(Settings given, Configuration conf) throws IOException {
        String today = LocalDate.now(ZoneOffset.UTC).toString();
        Settings settings = given.has(RuleSettings.AS_OF) ? given : given.with(RuleSettings.AS_OF, today);

        for (Table table : Table.values()) {
            Setting<String> paths = InputOptions.of(table).paths;
            List<String> qualified = new ArrayList<>();
            for (String path : given.all(paths)) {
                boolean isTable = TableName.of(path).isPresent();
                qualified.add(isTable ? path : Locations.qualified(path, conf).toString());
            }
            settings = settings.with(paths, qualified);
        }
        // Reading a setting checks it.
        LocalDate asOf = RuleSettings.rules(settings).periods.asOf;
        TableDescription.of(settings);
        settings.all(RuleSettings.EXCLUDE);
        Stream.concat(RunSettings.ALL.stream(), Serving.SETTINGS.stream()).forEach(settings::find);

        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        List<Setting<?>> all = settingsOfResult();
        all.addAll(RunSettings.ALL);
        all.removeIf(settings::has);
        RunSpec spec = RunSpec.newBuilder()
                .setRunId(RunId.create(asOf, now).toString())
                .setStartedAt(now.toString())
                .setFormatVersion(AvroFiles.VERSION)
                .setSettings(settings.given)
                .setDefaults(settings.inForce(all))
                .setBorders(Airports.BORDERS)
                .setMixesKinds(false)
                .setAirportCorrections(SmallFiles.parse(settings, CodeFiles.AIRPORTS, conf, CodeFiles::airports))
                .setAliases(Collections.emptyList())
                .build();
        // Each file is read with the codes that the earlier ones define.
        Airports airports = new RunConfig(spec).airports;
        spec.setAliases(SmallFiles.parse(
                settings, CodeFiles.ALIASES, conf, (file, text) -> CodeFiles.aliases(file, text, airports)));
        DatedFiles dated = new DatedFiles(new RunConfig(spec));
        spec.setOverrides(SmallFiles.parse(settings, Serving.OVERRIDES, conf, dated::overrides));
        spec.setIgnoredDays(SmallFiles.parse(settings, DatedFiles.IGNORE_DAYS, conf, dated::ignoredDays));
        return new RunConfig(spec);
    }

    /** The settings that differ between two runs and can change their figures, in words. */
    static List<String> differences(RunConfig before, RunConfig now) {
        List<String> differences = new ArrayList<>();
        for (Setting<?> setting : settingsOfResult()) {
            String from = before.settings.inForce(setting).map(Quoting::quoted).orElse("none");
            String to = now.settings.inForce(setting).map(Quoting::quoted).orElse("none");
            if (setting != RuleSettings.AS_OF && !setting.label.matches("PATH|FILE") && !from.equals(to)) {
                differences.add(setting + " from " + from + " to " + to);
            }
        }
        BiConsumer<Setting<?>, Function<RunSpec, List<?>>> compareFile = (file, lines) -> {
            if (!lines.apply(before.spec).equals(lines.apply(now.spec))) {
                differences.add("the lines of " + file);
            }
        };
        compareFile.accept(Serving.OVERRIDES, RunSpec::getOverrides);
        compareFile.accept(DatedFiles.IGNORE_DAYS, RunSpec::getIgnoredDays);
        compareFile.accept(CodeFiles.AIRPORTS, RunSpec::getAirportCorrections);
        compareFile.accept(CodeFiles.ALIASES, RunSpec::getAliases);
        return differences;
    }

    private static List<Setting<?>> settingsOfResult() {
        List<Setting<?>> all = new ArrayList<>();
        Stream.of(RuleSettings.ALL, Serving.SETTINGS, InputOptions.ORDERS.all, InputOptions.FLIGHTS.all)
                .forEach(all::addAll);
        return all;
    }
}
