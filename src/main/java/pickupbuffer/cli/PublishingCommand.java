package pickupbuffer.cli;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.Refusals;
import pickupbuffer.pipeline.Request;
import pickupbuffer.pipeline.Run;
import pickupbuffer.pipeline.checks.Check;
import pickupbuffer.pipeline.checks.RefusedException;

/** A command that performs a run's steps. It records a refusal, so that {@code status} can report it. */
abstract class PublishingCommand extends BaseCommand {
    /** Null until the run has been prepared or resumed. */
    Run run;

    abstract void perform() throws IOException, InterruptedException;

    /** Prints what a program needs to know of a refused run. */
    void refused(Summary summary) throws IOException {}

    @Override
    final void execute() throws IOException, InterruptedException {
        try {
            perform();
        } catch (RefusedException refusal) {
            record(refusal.summary);
            String output = Quoting.printable(settings.get(OutputFolder.PATH));
            String rejects = "\nTo list the rejects: rejects --output " + output + " --run " + run.id;
            boolean tooMany = refusal.summary.getFindings().stream().anyMatch(Check.TOO_MANY_REJECTS::found);
            throw new UnusableInputException(
                    "Nothing was published. " + refusal.getMessage() + (tooMany ? rejects : ""));
        } catch (UnusableInputException unusable) {
            LocalDate asOf = run != null
                    ? run.id.asOf()
                    : settings.find(RuleSettings.AS_OF).orElse(LocalDate.now(ZoneOffset.UTC));
            record(RefusedException.summaryOf(unusable, asOf, run != null ? run.id.toString() : ""));
            throw unusable;
        }
    }

    final void prepare() throws IOException {
        run = Run.prepare(Request.configure(settings, conf), output());
    }

    private void record(Summary summary) throws IOException {
        refused(summary);
        try {
            new Refusals(output()).record(summary);
        } catch (IOException alsoFailing) {
            console.note(
                    "The refusal could not be recorded for `status`: " + Quoting.printable(alsoFailing.toString()));
        }
    }
}
