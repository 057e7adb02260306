package pickupbuffer.cli;

import java.io.IOException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.settings.Values;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.RunId;
import pickupbuffer.pipeline.Pipeline;
import pickupbuffer.pipeline.Run;
import pickupbuffer.pipeline.Step;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "step",
        header = "Performs one step of a run, for a scheduler such as Oozie.",
        customSynopsis = {
            "pickup-buffer step prepare --orders PATH --output DIR [OPTIONS]",
            "       pickup-buffer step STEP --output DIR --run ID"
        },
        description = "prepare takes run's options, stores them, and prints the new run's id. Then come plan, orders,"
                + " durations, eligibility, buffers, check, publish and clean, which use the stored"
                + " settings. Any step can be repeated.")
final class StepCommand extends PublishingCommand {
    private static final String PREPARE = "prepare";

    @Parameters(paramLabel = "STEP", description = "prepare, or one of the steps after it.")
    String name;

    @Option(names = "--run", paramLabel = "ID", description = "The id that prepare printed.")
    String runId;

    @Override
    void perform() throws IOException, InterruptedException {
        if (name.equals(PREPARE)) {
            prepare();
            console.out.print("run=" + run.id + "\nas_of=" + run.id.asOf() + "\n");
            return;
        }
        Step step = Values.parse("The step", name, Values.oneOf(Step.class));
        if (runId == null) {
            throw new WrongSettingException("--run ID is needed. `step prepare` prints it.");
        }
        firstOption(setting -> setting != OutputFolder.PATH).ifPresent(setting -> {
            throw new WrongSettingException(
                    setting + " belongs to `step prepare`. Later steps use the settings stored then.");
        });
        run = Run.resume(output(), Values.parse("--run", runId, RunId::parse));
        new Pipeline(run, console).perform(step);
        if (step == Step.PUBLISH) {
            console.note(new SummaryText(run, verbose).toString());
        }
    }
}
