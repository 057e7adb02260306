package pickupbuffer.pipeline;

import java.io.IOException;
import java.time.Clock;
import java.util.EnumMap;
import java.util.Map;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.pipeline.platform.Progress;

/** Performs a run's steps. {@code run} calls them all, and Oozie calls one in each action. */
public final class Pipeline {
    private final Run run;
    private final Progress progress;
    private final Map<StepName, Step> steps = new EnumMap<>(StepName.class);

    public Pipeline(Run run, Clock clock, Progress progress) {
        this.run = run;
        this.progress = progress;
        JobRunner jobs = JobRunner.of(run.conf, progress);
        steps.put(StepName.PLAN, new PlanStep(run, run.config.rules.periods.window, progress));
        steps.put(StepName.ORDERS, new OrdersStep(run, jobs, progress));
        steps.put(StepName.DURATIONS, new DurationsStep(run, jobs));
        steps.put(StepName.ELIGIBILITY, new EligibilityStep(run, jobs));
        steps.put(StepName.BUFFERS, new BuffersStep(run, jobs));
        steps.put(StepName.CHECK, new CheckStep(run));
        steps.put(StepName.PUBLISH, new PublishStep(run));
        steps.put(StepName.CLEAN, new CleanStep(run, clock, progress));
    }

    public void performAll() throws IOException, InterruptedException {
        for (StepName name : StepName.values()) {
            perform(name);
        }
    }

    public void perform(StepName name) throws IOException, InterruptedException {
        if (!run.hasBegunPublishing()) {
            run.requireThisRelease();
        } else if (name.isBefore(StepName.PUBLISH)) {
            progress.note(
                    "Run " + run.id + " is past " + name + ": its publishing has begun, so its results are final.");
            return;
        }
        progress.started(name.toString());
        steps.get(name).perform();
        progress.finished();
    }
}
