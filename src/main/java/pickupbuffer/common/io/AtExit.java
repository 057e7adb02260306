package pickupbuffer.common.io;

import java.io.Closeable;
import org.apache.hadoop.util.ShutdownHookManager;

/** Something to do when a block ends, or when the process is stopped inside it. */
public final class AtExit implements Closeable {
    /** Both come before Hadoop closes its file systems, and before {@code hadoop jar} deletes our classes. */
    public enum Stage {
        STOP_WORK(60),
        DELETE_FILES(50);

        /** Hadoop runs the hook with the highest first. */
        private final int priority;

        Stage(int priority) {
            this.priority = priority;
        }
    }

    private final Runnable action;

    public AtExit(Stage stage, Runnable action) {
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
