package pickupbuffer.pipeline.platform;

import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.AtExit;
import pickupbuffer.config.RunSettings;
import pickupbuffer.input.formats.UnreadableFileException;

/** Sizes a job and runs it to its end. Its two subclasses are all that differs between a laptop and a cluster. */
public abstract class JobRunner {

    private static final String HDFS_CLOSE_DELAY = "dfs.client.block.write.locateFollowingBlock.initial.delay.ms";
    private static final String HDFS_CLOSE_RETRIES = "dfs.client.block.write.locateFollowingBlock.retries";
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final String UNREADABLE = UnreadableFileException.class.getName() + ": ";

    final Configuration conf;
    final Progress progress;

    JobRunner(Configuration conf, Progress progress) {
        this.conf = conf;
        this.progress = progress;
    }

    /** Must come before the first use of a file, because Hadoop keeps the file system that it makes then. */
    public static void setUpFileSystems(Configuration conf) {
        // Closing a file on HDFS often waits for a DataNode's report, at first for 400 ms. The pause doubles with each
        // try, so these give up no sooner than Hadoop's own.
        if (!Defaults.isChanged(conf, HDFS_CLOSE_DELAY) && !Defaults.isChanged(conf, HDFS_CLOSE_RETRIES)) {
            conf.setInt(HDFS_CLOSE_DELAY, 10);
            conf.setInt(HDFS_CLOSE_RETRIES, 11);
        }
        if (LocalRunner.isChosen(conf)) {
            LocalRunner.setUpLocalFiles(conf);
        }
    }

    public static JobRunner of(Configuration conf, Progress progress) {
        return LocalRunner.isChosen(conf) ? new LocalRunner(conf, progress) : new ClusterRunner(conf, progress);
    }

    /**
     * Hadoop's own setting is honoured, but not a 1 from an XML file: distributions copy that default into site files.
     */
    public final int reducersFor(Work work) throws IOException {
        int configured = conf.getInt(MRJobConfig.NUM_REDUCES, 1);
        if (configured > 1 || Defaults.isGivenDirectly(conf, MRJobConfig.NUM_REDUCES)) {
            return Math.max(1, configured);
        }
        return Math.min(RunSettings.MAX_REDUCERS, usefulReducers(work));
    }

    /** The scratch folder is the run's. A failure becomes one message with its cause. */
    public abstract Counters run(Job job, Work work, Path scratch) throws IOException, InterruptedException;

    /** A new folder that tasks can reach. */
    abstract Path temporaryFolder() throws IOException;

    abstract int usefulReducers(Work work) throws IOException;

    abstract String causeOfFailure(Job job) throws IOException, InterruptedException;

    /** Whether the job is known to have ended, although Hadoop has no status for it. */
    boolean hasLostItsMaster(Job job) {
        return false;
    }

    /** Submits the job and waits for it. The job does not outlive this process. */
    @SuppressWarnings("try") // The resource only has to be closed.
    final void await(Job job, int pollMillis) throws IOException, InterruptedException {
        try (AtExit kill = new AtExit(AtExit.Stage.STOP_WORK, () -> killIfRunning(job))) {
            submit(job);
            for (JobStatus status = job.getStatus(); !status.isJobComplete(); status = job.getStatus()) {
                progress.advanced((status.getMapProgress() + status.getReduceProgress()) / 2);
                Thread.sleep(pollMillis);
            }
        }
    }

    /** For a job that has ended. It throws if the job failed. */
    final Counters countersOf(Job job) throws IOException, InterruptedException {
        if (job.isSuccessful()) {
            return job.getCounters();
        }
        // Failing storage and a damaged file look alike, so a task throws on both. Only a failed job blames the file.
        String cause = causeOfFailure(job);
        if (cause.contains(UNREADABLE)) {
            throw new UnusableInputException(StringUtils.substringAfter(cause, UNREADABLE));
        }
        throw new IOException("The job '" + job.getJobName() + "' failed: " + cause);
    }

    synchronized void submit(Job job) throws IOException, InterruptedException {
        try {
            job.submit();
        } catch (ClassNotFoundException missing) {
            throw new IOException(
                    "A class that the job names is not on the classpath: " + missing.getMessage(), missing);
        }
        LOG.info("Submitted '{}' as {}, with {} reducers", job.getJobName(), job.getJobID(), job.getNumReduceTasks());
    }

    /** Waits for a submission that is under way. */
    private synchronized void killIfRunning(Job job) {
        try {
            if (job.getJobID() != null && !job.isComplete()) {
                job.killJob();
                progress.note("Killed " + job.getJobID() + ".");
            }
        } catch (IllegalStateException neverSubmitted) {
            return;
        } catch (IOException failure) {
            if (!hasLostItsMaster(job)) {
                progress.note(job.getJobID() + " may still be running. Stop it with `mapred job -kill`.");
            }
        }
    }
}
