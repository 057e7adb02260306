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
import pickupbuffer.output.AvroFiles;

/** Sizes a job and runs it to its end. Its two subclasses are all that differs between a laptop and a cluster. */
public abstract class JobRunner {
    /** Stored records are dense: a byte of them is as much work as this many of plain text. */
    private static final int WEIGHT_OF_RECORDS = 4;

    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final String UNREADABLE = UnreadableFileException.class.getName() + ": ";

    final Configuration conf;
    final Progress progress;

    JobRunner(Configuration conf, Progress progress) {
        this.conf = conf;
        this.progress = progress;
    }

    public static JobRunner of(Configuration conf, Progress progress) {
        return LocalRunner.isChosen(conf) ? new LocalRunner(conf, progress) : new ClusterRunner(conf, progress);
    }

    /** Hadoop's own setting is honoured unless it is 1, which is also what it reads when nobody has set it. */
    public final int reducersFor(long textBytes) {
        int configured = conf.getInt(MRJobConfig.NUM_REDUCES, 1);
        return configured > 1 ? configured : (int) Math.min(RunSettings.MAX_REDUCERS, usefulReducers(textBytes));
    }

    public final int reducersFor(Path records) throws IOException {
        return reducersFor(AvroFiles.bytes(records, conf) * WEIGHT_OF_RECORDS);
    }

    public final Counters runOn(Path records, Job job) throws IOException, InterruptedException {
        long bytes = AvroFiles.bytes(records, conf);
        return run(job, bytes, bytes * WEIGHT_OF_RECORDS);
    }

    /** The text bytes are the size of the input as plain text. A failure becomes one message with its cause. */
    public abstract Counters run(Job job, long inputBytes, long textBytes) throws IOException, InterruptedException;

    /** A new folder that tasks can reach. */
    abstract Path temporaryFolder() throws IOException;

    abstract long usefulReducers(long textBytes);

    abstract String causeOfFailure(Job job) throws IOException, InterruptedException;

    /** Submits the job and waits for it. The job does not outlive this process. */
    @SuppressWarnings("try") // The resource only has to be closed.
    final Counters await(Job job, int pollMillis) throws IOException, InterruptedException {
        try (AtExit kill = new AtExit(AtExit.Stage.STOP_WORK, () -> killIfRunning(job))) {
            submit(job);
            for (JobStatus status = job.getStatus(); !status.isJobComplete(); status = job.getStatus()) {
                progress.advanced((status.getMapProgress() + status.getReduceProgress()) / 2);
                Thread.sleep(pollMillis);
            }
        }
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
            progress.note(job.getJobID() + " may still be running. Stop it with `mapred job -kill`.");
        }
    }
}
