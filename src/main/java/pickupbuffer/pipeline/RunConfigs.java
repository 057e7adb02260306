package pickupbuffer.pipeline;

import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.reference.Airport;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.reference.Borders;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.config.RunId;
import pickupbuffer.config.RunSettings;
import pickupbuffer.config.ServingSettings;
import pickupbuffer.input.plan.TableName;
import pickupbuffer.input.small.CodeFiles;
import pickupbuffer.input.small.DatedFiles;
import pickupbuffer.input.small.SmallFileParser;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.lookup.Fallbacks;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.rules.Rules;

/** Makes a run's configuration from a user's settings, and says how two differ. */
public final class RunConfigs {
    private RunConfigs() {}

    /** Checks every setting and reads the small files, so that a mistake shows before any work starts. */
    public static RunConfig create(Settings given, Clock clock, Configuration conf) throws IOException {
        Settings settings = withDefaultsFixed(withQualifiedPaths(withAsOf(given, clock), conf));
        Rules rules = RuleSettings.rules(settings);
        requireValid(settings);

        // Each file is read with the codes that the earlier ones define.
        List<Airport> corrections = SmallFileParser.parseIfGiven(
                        settings, CodeFiles.AIRPORTS, CodeFiles::airports, conf)
                .orElse(Collections.emptyList());
        Airports airports = new Airports(corrections, Borders.BUNDLED);
        Aliases aliases = SmallFileParser.parseIfGiven(
                        settings, CodeFiles.ALIASES, (file, text) -> CodeFiles.aliases(file, text, airports), conf)
                .orElse(Aliases.NONE);
        DatedFiles dated = new DatedFiles(rules, airports, aliases);
        List<FixedMinutes> overrides = SmallFileParser.parseIfGiven(
                        settings, ServingSettings.OVERRIDES, dated::overrides, conf)
                .orElse(Collections.emptyList());
        IgnoredDays ignoredDays = SmallFileParser.parseIfGiven(
                        settings, DatedFiles.IGNORE_DAYS, dated::ignoredDays, conf)
                .orElse(IgnoredDays.NONE);

        Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        return new RunConfig(
                RunId.create(rules.periods.asOf, now),
                now,
                settings,
                rules,
                airports,
                aliases,
                ignoredDays,
                overrides,
                Fallbacks.CURRENT);
    }

    /** The settings that differ between two runs and can change their figures, in words. */
    static List<String> differences(RunConfig before, RunConfig now) {
        List<String> differences = new ArrayList<>();
        for (Setting<?> setting : settingsOfResult()) {
            String from = before.settings.inForce(setting).map(Quoting::quoted).orElse("none");
            String to = now.settings.inForce(setting).map(Quoting::quoted).orElse("none");
            if (setting != RuleSettings.AS_OF && !setting.kind.namesFiles() && !from.equals(to)) {
                differences.add(setting + " from " + from + " to " + to);
            }
        }
        if (!before.overrides.equals(now.overrides)) {
            differences.add("the lines of " + ServingSettings.OVERRIDES);
        }
        if (!before.ignoredDays.lines.equals(now.ignoredDays.lines)) {
            differences.add("the lines of " + DatedFiles.IGNORE_DAYS);
        }
        if (!before.airports.corrections.equals(now.airports.corrections)) {
            differences.add("the lines of " + CodeFiles.AIRPORTS);
        }
        if (!before.aliases.operatingBySold.equals(now.aliases.operatingBySold)) {
            differences.add("the lines of " + CodeFiles.ALIASES);
        }
        return differences;
    }

    private static Settings withAsOf(Settings given, Clock clock) {
        return given.has(RuleSettings.AS_OF)
                ? given
                : given.with(RuleSettings.AS_OF, LocalDate.now(clock).toString());
    }

    /** A later step may run in another folder, or with another default file system. */
    private static Settings withQualifiedPaths(Settings given, Configuration conf) throws IOException {
        Settings settings = given;
        for (Table table : Table.values()) {
            Setting<String> paths = InputOptions.of(table).paths;
            List<String> qualified = new ArrayList<>();
            for (String path : given.all(paths)) {
                boolean isTable = TableName.of(path).isPresent();
                qualified.add(isTable ? path : Locations.qualified(path, conf).toString());
            }
            settings = settings.with(paths, qualified);
        }
        return settings;
    }

    /** Today's defaults are stored with the run, so that a later release's never change its date. */
    private static Settings withDefaultsFixed(Settings settings) {
        List<Setting<?>> notGiven = settingsOfResult();
        notGiven.addAll(RunSettings.ALL);
        notGiven.removeIf(settings::has);
        return new Settings(settings.given, settings.inForce(notGiven));
    }

    /** Reading a setting checks it. */
    private static void requireValid(Settings settings) {
        TableDescription.of(settings);
        settings.all(RuleSettings.EXCLUDE);
        RunSettings.ALL.forEach(settings::find);
        ServingSettings.ALL.forEach(settings::find);
    }

    private static List<Setting<?>> settingsOfResult() {
        List<Setting<?>> all = new ArrayList<>(RuleSettings.ALL);
        all.addAll(ServingSettings.ALL);
        all.addAll(InputOptions.ORDERS.all);
        all.addAll(InputOptions.FLIGHTS.all);
        return all;
    }
}
