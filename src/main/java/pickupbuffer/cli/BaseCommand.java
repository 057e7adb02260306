package pickupbuffer.cli;

import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.SettingValue;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.serving.ServedDate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** What every command has: help, a settings file, and the settings that it declares. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class BaseCommand {
    static final String VERBOSE = "--verbose";
    static final int AFTER_LEADING = 100;

    @Option(names = "--config", order = AFTER_LEADING, paramLabel = "FILE")
    String configFile;

    @Option(names = VERBOSE, order = AFTER_LEADING)
    boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = AFTER_LEADING)
    boolean help;

    Configuration conf;
    Console console;
    Clock clock;

    /** An option wins over {@code -D}, and that over {@code --config}. */
    Settings settings;

    private final List<Setting<?>> declared = new ArrayList<>();

    private Settings options;

    abstract void execute() throws IOException, InterruptedException;

    /** Those that help shows first, in place of under their headings. */
    List<Setting<?>> leadingSettings() {
        return Collections.emptyList();
    }

    /** This command, with the settings of these groups as its options. */
    final CommandLine with(SettingGroup... groups) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(this);
        List<Setting<?>> leading = leadingSettings();
        leading.forEach(setting -> spec.addOption(
                SettingGroup.option(setting).order(leading.indexOf(setting)).build()));
        for (int order = 0; order < groups.length; order++) {
            declared.addAll(groups[order].settings);
            if (!leading.containsAll(groups[order].settings)) {
                spec.addArgGroup(groups[order].options(order, leading));
            }
        }
        return new CommandLine(spec);
    }

    /** Called after the command has failed, or has been given a wrong setting. */
    void recordFailure(String message) throws IOException {}

    /** Gathers what the command needs to execute. It checks no setting, so that a failure can still be recorded. */
    final void setUp(CommandLine.ParseResult parsed, SettingSources sources, Configuration base, Console to, Clock time)
            throws IOException {
        logIn();
        conf = new Configuration(base);
        console = to;
        clock = time;
        List<SettingValue> given = new ArrayList<>();
        for (OptionSpec option : new LinkedHashSet<>(parsed.matchedOptions())) {
            List<String> texts = option.arity().max() == 0 ? Collections.singletonList("true") : option.stringValues();
            texts.forEach(
                    text -> given.add(new SettingValue(option.longestName().substring(2), text)));
        }
        options = new Settings(given);
        // If the settings file cannot be read, the options are all that is known.
        settings = options;
        settings = sources.read(declared, configFile, conf).overriddenBy(options, declared);
        JobRunner.setUpFileSystems(conf);
    }

    final OutputFolder output() throws IOException {
        return new OutputFolder(Locations.qualified(settings.get(OutputFolder.PATH), conf), conf);
    }

    final PublishedDate published() throws IOException {
        return PublishedDate.open(output(), settings.find(RuleSettings.AS_OF));
    }

    /** The published date, with whichever serving options were given here in place of its run's. */
    final ServedDate servedDate() throws IOException {
        return new ServedDate(published(), settings);
    }

    /** A settings file serves many commands, but an option on the command line that would do nothing is a mistake. */
    final Optional<Setting<?>> firstOption(Predicate<Setting<?>> test) {
        return declared.stream().filter(options::has).filter(test).findFirst();
    }

    /** Hadoop needs a user's name even for local files, and a container's user id often has none. */
    private static void logIn() throws IOException {
        try {
            UserGroupInformation.getLoginUser();
        } catch (IOException noName) {
            if (UserGroupInformation.isSecurityEnabled()) {
                throw noName;
            }
            String name = System.getenv().getOrDefault("HADOOP_USER_NAME", "unnamed-user");
            UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser(name));
        }
    }
}
