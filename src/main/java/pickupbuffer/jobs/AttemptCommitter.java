package pickupbuffer.jobs;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/**
 * Hadoop's file committer, with one shortcut. A task that runs inside its application master has no rival attempt, and
 * if it fails so does the job. It therefore writes straight to where a committed task's files go, which spares it the
 * second that Hadoop makes a task wait for leave to commit.
 */
final class AttemptCommitter extends FileOutputCommitter {
    /** Hadoop sets this in such a task. */
    private static final String UBERIZED = "mapreduce.task.uberized";

    private final TaskAttemptContext attempt;

    AttemptCommitter(Path output, TaskAttemptContext attempt) throws IOException {
        super(output, attempt);
        this.attempt = attempt;
    }

    @Override
    public Path getWorkPath() throws IOException {
        return isUberized(attempt) ? getCommittedTaskPath(attempt) : super.getWorkPath();
    }

    @Override
    public boolean needsTaskCommit(TaskAttemptContext context) throws IOException {
        return !isUberized(context) && super.needsTaskCommit(context);
    }

    private static boolean isUberized(TaskAttemptContext context) {
        return context.getConfiguration().getBoolean(UBERIZED, false);
    }
}
