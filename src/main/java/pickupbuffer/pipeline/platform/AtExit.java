package pickupbuffer.pipeline.platform;

import java.io.Closeable;
import org.apache.hadoop.util.ShutdownHookManager;

/** Something to do when a block ends, or when the process is stopped inside it. */
final class AtExit implements Closeable {
    /** All run before Hadoop closes its file systems, and before {@code hadoop jar} deletes our classes. */
    enum Stage {
        KILL_JOB(60),
        DELETE_FILES(50);

        final int priority;

        Stage(int priority) {
            this.priority = priority;
        }
    }

    private final Runnable action;

    AtExit(Stage stage, Runnable action) {
        this.action = action;
        ShutdownHookManager.get().addShutdownHook(action, stage.priority);
    }

    @Override
    public void close() {
        action.run();
        if (!ShutdownHookManager.get().isShutdownInProgress()) {
            ShutdownHookManager.get().removeShutdownHook(action);
        }
    }
}
