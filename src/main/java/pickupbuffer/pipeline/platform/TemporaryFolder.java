package pickupbuffer.pipeline.platform;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.io.AtExit;
import pickupbuffer.common.io.Locations;

/** A folder that tasks can reach. It goes when it is closed, or when the process is stopped. */
public final class TemporaryFolder implements Closeable {
    public final Path path;

    private static final int PATIENCE_SECONDS = 10;

    private final Thread owner = Thread.currentThread();
    private final CountDownLatch closing = new CountDownLatch(1);
    private final FileSystem fileSystem;
    private final AtExit removal;

    public TemporaryFolder(JobRunner jobs) throws IOException {
        path = jobs.temporaryFolder();
        fileSystem = Locations.fileSystem(path, jobs.conf);
        removal = new AtExit(AtExit.Stage.DELETE_FILES, this::remove);
    }

    @Override
    public void close() {
        closing.countDown();
        removal.close();
    }

    /** The owner is stopped first, or it would write the folder again. */
    private void remove() {
        try {
            if (closing.getCount() > 0) {
                owner.interrupt();
                closing.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException outOfTime) {
            Thread.currentThread().interrupt();
        }
        Uncheck.get(() -> fileSystem.delete(path, true));
    }
}
