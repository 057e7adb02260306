package pickupbuffer.pipeline.platform;

import java.io.IOException;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.TaskType;
import pickupbuffer.common.text.Words;
import pickupbuffer.jobs.RecordsOutputFormat;
import pickupbuffer.jobs.SharedFiles;

/** Runs jobs on YARN, sized by the {@link ClusterPlanner}. What the user or the site has set always wins. */
final class ClusterRunner extends JobRunner {
    private static final int EVENTS_PER_CALL = 100;
    private static final int POLL_MILLIS = 100;

    /** Null until the ResourceManager has been asked. */
    private ClusterPlanner planner;

    ClusterRunner(Configuration conf, Progress progress) {
        super(conf, progress);
    }

    @Override
    public Counters run(Job job, Work work, Path scratch) throws IOException, InterruptedException {
        JobJar.addTo(job, scratch);
        SharedFiles.cacheAll(job);
        if (job.getNumReduceTasks() == 1 && fitsApplicationMaster(work)) {
            Job uber = Job.getInstance(new Configuration(job.getConfiguration()));
            UberMode mode = new UberMode(conf);
            mode.turnOn(uber.getConfiguration(), work);
            BlockShuffle.useIfPossible(uber);
            if (!failsInMaster(ClusterPlanner.inApplicationMaster(work, mode.heapMegabytes()), uber)) {
                return finish(uber);
            }
            // Hadoop gives each task only one attempt there.
            progress.note(uber.getJobID() + " failed inside its application master. Trying again with containers.");
            job.getConfiguration().setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
            // A master that died has not cleaned up, and the next job would commit its tasks' files too.
            Path output = RecordsOutputFormat.output(job.getConfiguration());
            output.getFileSystem(conf).delete(output, true);
        }
        runAs(planner().inContainers(work, job.getNumReduceTasks()), job);
        return finish(job);
    }

    private boolean failsInMaster(JobPlan plan, Job uber) throws IOException, InterruptedException {
        try {
            runAs(plan, uber);
            return uber.getJobState() == JobStatus.State.FAILED;
        } catch (IOException noStatus) {
            if (hasLostItsMaster(uber)) {
                return true;
            }
            throw noStatus;
        }
    }

    @Override
    boolean hasLostItsMaster(Job job) {
        return job.getJobID() != null && FinishedMaster.endedBeforeItsJob(job);
    }

    private Counters finish(Job job) throws IOException, InterruptedException {
        Counters counters = countersOf(job);
        if (planner().admitsOneMaster()) {
            FinishedMaster.release(job);
        }
        return counters;
    }

    private void runAs(JobPlan plan, Job job) throws IOException, InterruptedException {
        Configuration settings = job.getConfiguration();
        plan.applyTo(settings);
        Defaults.replace(settings, Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY, POLL_MILLIS);
        progress.note("The next job runs " + plan.describe(settings) + ".");
        await(job, Job.getProgressPollInterval(settings));
    }

    private boolean fitsApplicationMaster(Work work) throws IOException {
        return planner().isSmall(work) && new UberMode(conf).isAllowedFor(work);
    }

    private ClusterPlanner planner() throws IOException {
        if (planner == null) {
            // This fails with Hadoop's own message if the classpath cannot submit to YARN.
            new Cluster(conf).close();
            JobConf settings = new JobConf(conf);
            int containers = QueueCapacity.containers(settings);
            int heapMegabytes = JobConf.parseMaximumHeapSizeMB(settings.getTaskJavaOpts(TaskType.MAP));
            planner = new ClusterPlanner(containers, heapMegabytes);
            progress.note("The queue can give " + Words.count(containers, "container") + " at once.");
        }
        return planner;
    }

    @Override
    synchronized void submit(Job job) throws IOException, InterruptedException {
        super.submit(job);
        progress.note("Submitted " + job.getJobID() + ": " + job.getTrackingURL());
    }

    @Override
    int usefulReducers(Work work) throws IOException {
        return fitsApplicationMaster(work) ? 1 : planner().reducersFor(work);
    }

    @Override
    Path temporaryFolder() throws IOException {
        return new Path(FileSystem.get(conf).getHomeDirectory(), ".pickup-buffer-" + UUID.randomUUID());
    }

    /** The first line of what the last failed attempt said, or else what the job says. */
    @Override
    String causeOfFailure(Job job) throws IOException, InterruptedException {
        String said = job.getStatus().getFailureInfo();
        int seen = 0;
        TaskCompletionEvent[] events;
        do {
            events = job.getTaskCompletionEvents(seen, EVENTS_PER_CALL);
            seen += events.length;
            for (TaskCompletionEvent event : events) {
                if (event.getStatus() == TaskCompletionEvent.Status.FAILED
                        || event.getStatus() == TaskCompletionEvent.Status.TIPFAILED) {
                    said = StringUtils.defaultIfBlank(
                            String.join("\n", job.getTaskDiagnostics(event.getTaskAttemptId())), said);
                }
            }
        } while (events.length > 0);
        return StringUtils.substringBefore(said.trim(), "\n") + " (see " + job.getTrackingURL() + ")";
    }
}
