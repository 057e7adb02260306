package pickupbuffer.common.io;

import java.io.Closeable;
import org.apache.hadoop.util.ShutdownHookManager;

/** Something to do when a block ends, or when the process is stopped inside it. */
public final class AtExit implements Closeable {
    /** Both come before Hadoop closes its file systems, and before {@code hadoop jar} deletes our classes. */
    public static final int STOP_WORK = 60;

    public static final int DELETE_FILES = 50;

    private final Runnable action;

    public AtExit(int priority, Runnable action) {
        this.action = action;
        ShutdownHookManager.get().addShutdownHook(action, priority);
    }

    @Override
    public void close() {
        action.run();
        if (!ShutdownHookManager.get().isShutdownInProgress()) {
            ShutdownHookManager.get().removeShutdownHook(action);
        }
    }
}
