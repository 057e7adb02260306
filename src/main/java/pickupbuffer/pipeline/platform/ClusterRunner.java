package pickupbuffer.pipeline.platform;

import java.io.IOException;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import pickupbuffer.jobs.SharedFiles;

/** Runs jobs on YARN. The cluster and the user size them. */
final class ClusterRunner extends JobRunner {
    private static final long BYTES_PER_REDUCER = 512L << 20;
    private static final int EVENTS_PER_CALL = 100;

    ClusterRunner(Configuration conf, Progress progress) {
        super(conf, progress);
    }

    @Override
    public Counters run(Job job, long inputBytes, long textBytes) throws IOException, InterruptedException {
        job.setJarByClass(ClusterRunner.class);
        SharedFiles.cacheAll(job);
        return await(job, Job.getProgressPollInterval(conf));
    }

    @Override
    synchronized void submit(Job job) throws IOException, InterruptedException {
        super.submit(job);
        progress.note("Submitted " + job.getJobID() + ": " + job.getTrackingURL());
    }

    @Override
    long usefulReducers(long textBytes) {
        return 1 + textBytes / BYTES_PER_REDUCER;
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
