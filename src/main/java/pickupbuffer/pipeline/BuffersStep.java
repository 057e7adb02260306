package pickupbuffer.pipeline;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.jobs.buffers.BuffersJob;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.pipeline.platform.Work;

/**
 * Runs the buffers job.
 *
 * <p>Reads the pools. Writes the buffers, the fallbacks, the serving table and the codes.
 */
final class BuffersStep extends ScratchStep {
    private final JobRunner jobs;

    BuffersStep(Run run, JobRunner jobs) {
        super(run, StepName.BUFFERS);
        this.jobs = jobs;
    }

    @Override
    void compute() throws IOException, InterruptedException {
        Job job = BuffersJob.create(run.conf, run.configFile(), run.pools(), run.jobOutput(StepName.BUFFERS));
        jobs.run(job, Work.onTotals(AvroFiles.bytes(run.pools(), run.conf)), run.scratch());
        // A side output with no record has no folder.
        run.output.makeFolder(run.staged(Dataset.FALLBACKS));
    }
}
