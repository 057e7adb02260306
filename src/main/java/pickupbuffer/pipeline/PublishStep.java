package pickupbuffer.pipeline;

import java.io.IOException;
import pickupbuffer.output.AtomicReplace;
import pickupbuffer.output.Publisher;
import pickupbuffer.output.Refusals;

/**
 * Makes the run's result the one that readers see.
 *
 * <p>Moves every dataset out of the scratch folder, and then the buffers. Removes the refusals that this outdates.
 */
final class PublishStep implements Step {
    private final Run run;

    PublishStep(Run run) {
        this.run = run;
    }

    @Override
    public void perform() throws IOException {
        if (!run.hasBegunPublishing() && !run.isDone(StepName.CHECK)) {
            throw run.notPassed(StepName.CHECK);
        }
        new Publisher(run.output, AtomicReplace.on(run.output.root, run.conf))
                .publish(run.id, run::staged, run.buffers());
        new Refusals(run.output).clearUpTo(run.id.asOf());
    }
}
