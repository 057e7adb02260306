package pickupbuffer.cli;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunId;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.Refusals;
import pickupbuffer.pipeline.RefusedException;
import pickupbuffer.pipeline.Run;
import pickupbuffer.pipeline.RunConfigs;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.RunSummary;

/** A command that performs a run's steps. It records a refusal or a failure, so that {@code status} can report it. */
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
            refused(refusal.summary);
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
            RunSummary summary = stoppedBy(Finding.refusal(CheckCode.UNUSABLE_INPUT, unusable.getMessage()));
            refused(summary);
            record(summary);
            throw unusable;
        }
    }

    /** With no date published, `status` is not green anyway, and a mistyped --output should leave nothing behind. */
    @Override
    final void recordFailure(String message) throws IOException {
        OutputFolder output = output();
        Optional<LocalDate> latest = output.latest();
        boolean publishedBeforeFailing = runId().isPresent()
                && output.requireReplaceable(attemptedDate()).equals(runId());
        if (latest.isPresent() && !publishedBeforeFailing) {
            record(stoppedBy(Finding.refusal(CheckCode.RUN_FAILED, message)));
        }
    }

    /** Empty until the run has one. */
    Optional<RunId> runId() {
        return Optional.ofNullable(run).map(started -> started.id);
    }

    final void prepare() throws IOException {
        run = Run.prepare(RunConfigs.create(settings, clock, conf), output(), clock);
    }

    /** Where the run's buffers are published, as the user would type it. */
    final String publishedFile() {
        return Locations.display(run.output.buffersFile(run.id.asOf()));
    }

    private RunSummary stoppedBy(Finding cause) {
        return RunSummary.ofStoppedRun(runId(), attemptedDate(), clock.instant(), cause);
    }

    /** Today, if the date itself was the mistake. */
    private LocalDate attemptedDate() {
        Optional<LocalDate> asked = settings.texts(RuleSettings.AS_OF).stream()
                .findFirst()
                .flatMap(text -> Values.attempt(text.trim(), Values::date));
        return runId().map(RunId::asOf).orElse(asked.orElse(LocalDate.now(clock)));
    }

    private void record(RunSummary summary) {
        try {
            new Refusals(output()).record(summary);
        } catch (IOException alsoFailing) {
            console.note("This could not be recorded for `status`: " + Quoting.printable(alsoFailing.toString()));
        }
    }
}
