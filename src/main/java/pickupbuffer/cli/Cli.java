package pickupbuffer.cli;

import static pickupbuffer.cli.SettingGroup.BACKTEST;
import static pickupbuffer.cli.SettingGroup.OTHER_LOOKUP;
import static pickupbuffer.cli.SettingGroup.OUTPUT;
import static pickupbuffer.cli.SettingGroup.PUBLISHED;
import static pickupbuffer.cli.SettingGroup.SERVER;
import static pickupbuffer.cli.SettingGroup.STATUS;
import static pickupbuffer.cli.SettingGroup.ofRun;

import java.io.IOException;
import java.time.Clock;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.log4j.Logger;
import pickupbuffer.common.errors.KnownFailures;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.output.AvroFiles;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command line, runs the command, and turns any failure into one message. */
@Command(name = "pickup-buffer", mixinStandardHelpOptions = true, synopsisSubcommandLabel = "COMMAND")
public final class Cli {
    private static final String STILL_PUBLISHED = "What was published is unchanged or whole.";

    private final Configuration base;
    private final Console console;

    /** The one source of the time. Its zone must be UTC. */
    private final Clock clock;

    /** The message of the last failure. */
    String failure;

    /** Empty until the command line has named one. */
    private Optional<BaseCommand> command = Optional.empty();

    public Cli(Configuration base, Console console, Clock clock) {
        this.base = base;
        this.console = console;
        this.clock = clock;
    }

    public ExitStatus execute(String... args) {
        ExitStatus status = attempt(args);
        if (status == ExitStatus.FAILED || status == ExitStatus.WRONG_SETTING) {
            command.ifPresent(failed -> ifPossible(() -> failed.recordFailure(failure)));
        }
        return status;
    }

    private ExitStatus attempt(String[] args) {
        try {
            dispatch(args);
            if (console.out.checkError()) {
                return fail(ExitStatus.FAILED, "The output could not be written in full.");
            }
            return ExitStatus.DONE;
        } catch (ParameterException wrong) {
            return fail(ExitStatus.WRONG_SETTING, explain(wrong));
        } catch (WrongSettingException wrong) {
            return fail(ExitStatus.WRONG_SETTING, wrong.getMessage());
        } catch (UnusableInputException unusable) {
            return fail(ExitStatus.UNUSABLE_INPUT, unusable.getMessage());
        } catch (OutOfMemoryError tooSmall) {
            String advice = "Give it more with -Xmx, in PICKUP_BUFFER_JAVA_OPTS or HADOOP_CLIENT_OPTS.";
            return fail(ExitStatus.FAILED, "Java ran out of memory. " + advice);
        } catch (InterruptedException stopped) {
            return fail(ExitStatus.FAILED, "Stopped. " + STILL_PUBLISHED);
        } catch (IOException | RuntimeException | FSError failed) {
            if (Arrays.asList(args).contains(BaseCommand.VERBOSE)) {
                failed.printStackTrace(console.err);
            }
            String cause = KnownFailures.describe(failed);
            String advice = " Fix the cause and run again; --verbose shows more.";
            return fail(ExitStatus.FAILED, cause + "\n" + STILL_PUBLISHED + advice);
        }
    }

    private void dispatch(String[] args) throws IOException, InterruptedException {
        SettingSources sources = new SettingSources(args);

        CommandLine line = new CommandLine(this);
        String version = Objects.toString(Cli.class.getPackage().getImplementationVersion(), "(unpackaged)");
        line.getCommandSpec().version("pickup-buffer " + version + ", format version " + AvroFiles.VERSION);
        line.addSubcommand(new RunCommand().with(ofRun(OUTPUT)));
        line.addSubcommand(new LookupCommand().with(PUBLISHED, OTHER_LOOKUP));
        line.addSubcommand(new ServeCommand().with(OUTPUT, SERVER, STATUS, OTHER_LOOKUP));
        line.addSubcommand(new StatusCommand().with(OUTPUT, STATUS));
        line.addSubcommand(new ExportCommand().with(PUBLISHED, OTHER_LOOKUP));
        line.addSubcommand(new InspectCommand().with(ofRun(OUTPUT)));
        line.addSubcommand(new RejectsCommand().with(PUBLISHED));
        line.addSubcommand(new ExplainCommand().with(PUBLISHED, OTHER_LOOKUP));
        line.addSubcommand(new BacktestCommand().with(ofRun(BACKTEST)));
        line.addSubcommand(new ReportCommand().with(PUBLISHED, STATUS, OTHER_LOOKUP));
        line.addSubcommand(new WithdrawCommand().with(PUBLISHED));
        line.addSubcommand(new StepCommand().with(ofRun(OUTPUT)));

        line.setResourceBundle(Setting.HELP)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(30)
                .setOut(console.out);
        CommandLine.ParseResult parsed = parse(line, sources);
        if (CommandLine.printHelpIfRequested(parsed)) {
            return;
        }
        if (!parsed.hasSubcommand()) {
            throw new WrongSettingException("Name a command.\n"
                    + line.getUsageMessage(CommandLine.Help.Ansi.OFF).trim());
        }
        setUp(parsed.subcommand(), sources);
        sources.requireKnownNames();
        command.get().execute();
    }

    /** A command with a mistyped option is still set up with the others, so that it can record its failure. */
    private CommandLine.ParseResult parse(CommandLine line, SettingSources sources) {
        try {
            return line.parseArgs(sources.otherArguments.toArray(new String[0]));
        } catch (ParameterException wrong) {
            if (wrong.getCommandLine().getCommand() instanceof BaseCommand) {
                ifPossible(() -> setUp(wrong.getCommandLine().getParseResult(), sources));
            }
            throw wrong;
        }
    }

    private void setUp(CommandLine.ParseResult parsed, SettingSources sources) throws IOException {
        command = Optional.of((BaseCommand) parsed.commandSpec().userObject());
        command.get().setUp(parsed, sources, base, console, clock);
    }

    /** The cause of a failure often stops it from being recorded too, and the first message is the one to show. */
    private static void ifPossible(IORunnable recording) {
        try {
            recording.run();
        } catch (IOException | RuntimeException | FSError sameCause) {
            Logger.getLogger(Cli.class).info("The failure could not be recorded", sameCause);
        }
    }

    private static String explain(ParameterException wrong) {
        CommandSpec command = wrong.getCommandLine().getCommandSpec();
        String hint = "";
        if (wrong instanceof UnmatchedArgumentException) {
            String typed = StringUtils.substringBefore(
                    ((UnmatchedArgumentException) wrong).getUnmatched().get(0), "=");
            Stream<String> options = command.optionsMap().keySet().stream();
            hint = SettingSources.suggest(typed, Stream.concat(options, command.subcommands().keySet().stream()));
        }
        return Quoting.printable(wrong.getMessage()) + "." + hint + " See `" + command.qualifiedName() + " --help`.";
    }

    private ExitStatus fail(ExitStatus status, String message) {
        failure = message;
        console.note(message);
        return status;
    }
}
