package pickupbuffer.pipeline;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RunSettings;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.jobs.durations.DurationsJob;
import pickupbuffer.jobs.durations.SkewPlanner;
import pickupbuffer.jobs.orders.OrdersJob;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.pipeline.checks.Checks;
import pickupbuffer.pipeline.checks.InputStats;
import pickupbuffer.pipeline.platform.JobRunner;
import pickupbuffer.pipeline.platform.Work;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.ResultSummary;

/**
 * Plans the salts, runs the durations job, and applies the checks that need only the rows.
 *
 * <p>Reads the latest rows and the flights' counts. Writes the skew plan and the totals.
 */
final class DurationsStep extends ScratchStep {
    private final JobRunner jobs;

    DurationsStep(Run run, JobRunner jobs) {
        super(run, StepName.DURATIONS);
        this.jobs = jobs;
    }

    @Override
    void compute() throws IOException, InterruptedException {
        planSalts();
        Counters counters = runJob(createJob(run.configFile(), run.jobOutput(StepName.DURATIONS)));
        RunStatistics.storeCounters(run, StepName.DURATIONS, counters);

        InputStats input = RunStatistics.read(run);
        RefusedException.throwIfRefused(
                RunStatistics.summary(run.config, input, ResultSummary.NONE, Checks.onInput(input)));
    }

    /** A backtest runs the job again over the same orders and salts, under other settings. */
    Job createJob(Path configFile, Path output) throws IOException {
        Window scanned = ScanPlans.window(AvroFiles.first(run.scanPlan(), ScanPlan.class, run.conf));
        return DurationsJob.create(run.conf, configFile, scanned, run.latestRows(), run.skewPlan(), output);
    }

    Counters runJob(Job job) throws IOException, InterruptedException {
        return jobs.run(job, work(), run.scratch());
    }

    private Work work() throws IOException {
        return Work.onRows(AvroFiles.bytes(run.latestRows(), run.conf));
    }

    private void planSalts() throws IOException {
        Settings settings = run.config.settings;
        int reducers = settings.find(RunSettings.REDUCERS).orElse(jobs.reducersFor(work()));
        SkewPlanner planner =
                new SkewPlanner(reducers, OrdersJob.flightCounts(run.jobOutput(StepName.ORDERS), run.conf));
        StoredPlan plan = settings.get(RunSettings.NO_SALTING) ? planner.unsalted() : planner.salted();
        AvroFiles.write(run.skewPlan(), plan, run.conf);
    }
}
