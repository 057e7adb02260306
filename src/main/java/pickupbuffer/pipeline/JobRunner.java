package pickupbuffer.pipeline;

import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import pickupbuffer.pipeline.local.LocalJob;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.SharedFiles;

/** Submits a job and waits for it. A failure becomes one message with its cause. */
final class JobRunner {
    private static final int LOCAL_POLL_MILLIS = 5;
    /** Stored records are compressed, and all of them are shuffled. */
    private static final int WEIGHT_OF_RECORDS = 4;

    private static final int EVENTS_PER_CALL = 100;

    private final Progress progress;

    JobRunner(Progress progress) {
        this.progress = progress;
    }

    void runOn(Path records, Job job) throws IOException, InterruptedException {
        long bytes = AvroFiles.bytes(records, job.getConfiguration());
        run(job, bytes, bytes * WEIGHT_OF_RECORDS);
    }

    void run(Job job, long inputBytes, long weight) throws IOException, InterruptedException {
        if (SharedFiles.runsLocally(job.getConfiguration())) {
            try (LocalJob local = new LocalJob(job, inputBytes, weight)) {
                submit(job);
                if (!await(job, LOCAL_POLL_MILLIS)) {
                    throw failure(job, local.failure());
                }
            }
        } else {
            submit(job);
            progress.note("Submitted " + job.getJobID() + ": " + job.getTrackingURL());
            if (!await(job, Job.getProgressPollInterval(job.getConfiguration()))) {
                throw failure(job, diagnosis(job));
            }
        }
    }

    private static void submit(Job job) throws IOException, InterruptedException {
        try {
            job.submit();
        } catch (ClassNotFoundException missing) {
            throw new IOException(
                    "A class that the job names is not on the classpath: " + missing.getMessage(), missing);
        }
    }

    private boolean await(Job job, int pollMillis) throws IOException, InterruptedException {
        while (!job.isComplete()) {
            progress.advanced((job.mapProgress() + job.reduceProgress()) / 2);
            Thread.sleep(pollMillis);
        }
        return job.isSuccessful();
    }

    /** The first line of what the last failed attempt said, or else what the job says. */
    private static String diagnosis(Job job) throws IOException, InterruptedException {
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

    private static IOException failure(Job job, String cause) {
        return new IOException("The job '" + job.getJobName() + "' failed: " + cause);
    }
}
