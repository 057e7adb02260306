package pickupbuffer.cli;

import java.io.IOException;
import java.util.Optional;
import pickupbuffer.cli.print.SummaryText;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Values;
import pickupbuffer.config.RunId;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.pipeline.Pipeline;
import pickupbuffer.pipeline.Run;
import pickupbuffer.pipeline.StepName;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Performs one step of a run, for a scheduler such as Oozie. */
@Command(name = "step")
final class StepCommand extends PublishingCommand {
    private static final String PREPARE = "prepare";

    @Parameters(paramLabel = "STEP", descriptionKey = "name")
    String name;

    @Option(names = "--run", paramLabel = "ID")
    String givenRunId;

    @Override
    Optional<RunId> runId() {
        return run != null || givenRunId == null ? super.runId() : Values.attempt(givenRunId, RunId::parse);
    }

    @Override
    void perform() throws IOException, InterruptedException {
        if (name.equals(PREPARE)) {
            prepare();
            console.out.print("run=" + run.id + "\nas_of=" + run.id.asOf() + "\n");
            return;
        }
        StepName step = Values.parse("The step", name, Values.oneOf(StepName.class));
        if (givenRunId == null) {
            throw new WrongSettingException("--run ID is needed. `step prepare` prints it.");
        }
        firstOption(setting -> setting != OutputFolder.PATH).ifPresent(setting -> {
            throw new WrongSettingException(
                    setting + " belongs to `step prepare`. Later steps use the settings stored then.");
        });
        run = Run.resume(output(), Values.parse("--run", givenRunId, RunId::parse));
        new Pipeline(run, clock, console).perform(step);
        if (step == StepName.PUBLISH) {
            console.note(SummaryText.of(run.summary(), publishedFile(), verbose));
        }
    }
}
