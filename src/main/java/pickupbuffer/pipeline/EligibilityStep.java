package pickupbuffer.pipeline;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import pickupbuffer.jobs.eligibility.EligibilityJob;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.pipeline.platform.Work;

/**
 * Runs the eligibility job.
 *
 * <p>Reads the totals. Writes a pool for each flight and each route.
 */
final class EligibilityStep extends ScratchStep {
    private final JobRunner jobs;

    EligibilityStep(Run run, JobRunner jobs) {
        super(run, StepName.ELIGIBILITY);
        this.jobs = jobs;
    }

    @Override
    void compute() throws IOException, InterruptedException {
        Path totals = run.staged(Dataset.TOTALS);
        Path output = run.jobOutput(StepName.ELIGIBILITY);
        Work work = Work.onTotals(AvroFiles.bytes(totals, run.conf));
        jobs.run(
                EligibilityJob.create(run.conf, run.configFile(), totals, jobs.reducersFor(work), output),
                work,
                run.scratch());
    }
}
