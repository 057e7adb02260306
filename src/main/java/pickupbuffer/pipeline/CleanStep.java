package pickupbuffer.pipeline;

import java.io.IOException;
import java.time.Clock;
import pickupbuffer.output.Cleaner;
import pickupbuffer.pipeline.platform.Progress;

/** Removes the run's scratch folder, and what failed, replaced and withdrawn runs left over seven days ago. */
final class CleanStep implements Step {
    private final Run run;
    private final Clock clock;
    private final Progress progress;

    CleanStep(Run run, Clock clock, Progress progress) {
        this.run = run;
        this.clock = clock;
        this.progress = progress;
    }

    @Override
    public void perform() throws IOException {
        if (!run.hasPublished()) {
            throw run.notPassed(StepName.PUBLISH);
        }
        try {
            run.output.delete(run.output.scratch(run.id));
            new Cleaner(run.output, clock).removeLeftovers();
        } catch (IOException failure) {
            progress.note("The result is published, but cleaning up failed: " + failure.getMessage());
        }
    }
}
