package pickupbuffer.it.harness;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;

/** Waits for something that another process does. */
public final class Await {
    /** Only there to end a hang: far more than anything takes on a busy machine. */
    static final Duration PATIENCE = Duration.ofMinutes(10);

    private Await() {}

    public static void until(String what, Callable<Boolean> condition) throws Exception {
        until(what, Duration.ofMillis(200), condition);
    }

    public static void until(String what, Duration interval, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!condition.call()) {
            if (Instant.now().isAfter(deadline)) {
                throw new AssertionError("Gave up waiting until " + what);
            }
            Thread.sleep(interval.toMillis());
        }
    }
}
