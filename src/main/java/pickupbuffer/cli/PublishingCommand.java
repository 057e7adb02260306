package pickupbuffer.cli;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunId;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.Refusals;
import pickupbuffer.pipeline.RefusedException;
import pickupbuffer.pipeline.Run;
import pickupbuffer.pipeline.RunConfigs;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.RunSummary;

/** A command that performs a run's steps. It records a refusal, so that {@code status} can report it. */
abstract class PublishingCommand extends BaseCommand {
    /** Null until the run has been prepared or resumed. */
    Run run;

    abstract void perform() throws IOException, InterruptedException;

    /** Prints what a program needs to know of a refused run. */
    void refused(RunSummary summary) throws IOException {}

    @Override
    final void execute() throws IOException, InterruptedException {
        try {
            perform();
        } catch (RefusedException refusal) {
            record(refusal.summary);
            String output = Quoting.printable(settings.get(OutputFolder.PATH));
            String rejects = "\nTo list the rejects: rejects --output " + output + " --run " + run.id;
            boolean tooMany = !refusal.summary
                    .findings
                    .ofCheck(CheckCode.TOO_MANY_REJECTS)
                    .isEmpty();
            throw new UnusableInputException(
                    "Nothing was published. " + refusal.getMessage() + (tooMany ? rejects : ""));
        } catch (UnusableInputException unusable) {
            Optional<RunId> id = Optional.ofNullable(run).map(started -> started.id);
            LocalDate asOf = id.map(RunId::asOf).orElseGet(this::askedDate);
            record(RunSummary.ofUnusableInput(id, asOf, clock.instant(), unusable.getMessage()));
            throw unusable;
        }
    }

    final void prepare() throws IOException {
        run = Run.prepare(RunConfigs.create(settings, clock, conf), output(), clock);
    }

    /** Where the run's buffers are published, as the user would type it. */
    final String publishedFile() {
        return Locations.display(run.output.buffersFile(run.id.asOf()));
    }

    private LocalDate askedDate() {
        return settings.find(RuleSettings.AS_OF).orElse(LocalDate.now(clock));
    }

    private void record(RunSummary summary) throws IOException {
        refused(summary);
        try {
            new Refusals(output()).record(summary);
        } catch (IOException alsoFailing) {
            console.note(
                    "The refusal could not be recorded for `status`: " + Quoting.printable(alsoFailing.toString()));
        }
    }
}
