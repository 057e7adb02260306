package pickupbuffer.pipeline;

import java.io.IOException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.TreeSet;

/**
 * A step before publishing. It writes only into its own folder of the run's scratch, and marks that when it is done.
 */
abstract class ScratchStep implements Step {
    final Run run;
    private final StepName name;

    ScratchStep(Run run, StepName name) {
        this.run = run;
        this.name = name;
    }

    /** Does the step's own work, into an empty folder. */
    abstract void compute() throws IOException, InterruptedException;

    @Override
    public final void perform() throws IOException, InterruptedException {
        Optional<StepName> previous = name.previous();
        if (previous.isPresent() && !run.isDone(previous.get())) {
            throw run.notPassed(previous.get());
        }
        discardThisAndLaterSteps();
        compute();
        run.markDone(name);
    }

    /** What they made from an earlier attempt is out of date. The last goes first, so a failure here leaves no gap. */
    private void discardThisAndLaterSteps() throws IOException {
        for (StepName stale : new TreeSet<>(EnumSet.range(name, StepName.CHECK)).descendingSet()) {
            run.discard(stale);
        }
    }
}
