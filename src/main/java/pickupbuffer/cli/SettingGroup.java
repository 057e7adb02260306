package pickupbuffer.cli;

import java.util.List;
import pickupbuffer.analysis.backtest.Combinations;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunSettings;
import pickupbuffer.config.ServingSettings;
import pickupbuffer.input.small.CodeFiles;
import pickupbuffer.input.small.DatedFiles;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.serving.Health;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Settings that help shows under one heading. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
enum SettingGroup {
    OUTPUT("The result", Setting.listOf(OutputFolder.PATH)),
    PUBLISHED("Which result", Setting.listOf(OutputFolder.PATH, RuleSettings.AS_OF)),
    BACKTEST("The test", Setting.listOf(Combinations.DAYS, Combinations.DATES, Combinations.BASELINE)),
    ORDERS("The orders", InputOptions.ORDERS.all),
    RULES("The rules", RuleSettings.ALL),
    LOOKUP("What the lookup serves", ServingSettings.ALL),
    OTHER_LOOKUP("What the lookup serves, if not what the run was given", ServingSettings.ALL),
    SERVER("The server", Setting.listOf(ServeCommand.HOST, ServeCommand.PORT, ServeCommand.REFRESH)),
    STATUS("The status", Setting.listOf(Health.MAX_AGE)),
    RUNNING("Checks and speed", RunSettings.ALL),
    SMALL_FILES(
            "Days to ignore, airports and codeshares",
            Setting.listOf(DatedFiles.IGNORE_DAYS, CodeFiles.AIRPORTS, CodeFiles.ALIASES)),
    FLIGHTS("The flights table, if any", InputOptions.FLIGHTS.all);

    private final String heading;
    final List<Setting<?>> settings;

    SettingGroup(String heading, List<Setting<?>> settings) {
        this.heading = heading;
        this.settings = settings;
    }

    /** Those that describe a run's input and rules, after one of the command's own. */
    static SettingGroup[] ofRun(SettingGroup first) {
        return new SettingGroup[] {first, ORDERS, RULES, LOOKUP, RUNNING, SMALL_FILES, FLIGHTS};
    }

    ArgGroupSpec options(int order, List<Setting<?>> leftOut) {
        ArgGroupSpec.Builder group = ArgGroupSpec.builder().heading("%n" + heading + ":%n");
        settings.stream()
                .filter(setting -> !leftOut.contains(setting))
                .forEach(setting -> group.addArg(option(setting).build()));
        return group.validate(false).order(order).build();
    }

    static OptionSpec.Builder option(Setting<?> setting) {
        String help = setting.help().replace("%", "%%");
        OptionSpec.Builder option = OptionSpec.builder(setting.toString()).hidden(setting == RunSettings.NO_SALTING);
        if (setting.kind == Setting.Kind.FLAG) {
            return option.type(boolean.class).arity("0").description(help);
        }
        String byDefault =
                setting.defaultText.map(text -> " Default: " + text + ".").orElse("");
        // Every value is kept as text: the setting itself parses it, and says if there are too many.
        return option.type(List.class)
                .auxiliaryTypes(String.class)
                .arity(setting.kind == Setting.Kind.PATHS ? "1..*" : "1")
                .hideParamSyntax(true)
                .paramLabel(setting.label)
                .description(help + byDefault);
    }
}
