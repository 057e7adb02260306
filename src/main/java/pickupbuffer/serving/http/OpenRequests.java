package pickupbuffer.serving.http;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.ThreadUtils;

/** The requests that have begun and whose responses are not yet sent, so that a server that stops can wait for them. */
final class OpenRequests {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final AtomicLong count = new AtomicLong();
    private volatile boolean stopping;

    void begin() {
        count.incrementAndGet();
    }

    void end() {
        count.decrementAndGet();
    }

    boolean isStopping() {
        return stopping;
    }

    /** From now on, each connection is closed after its next response. */
    void stop() {
        stopping = true;
    }

    void awaitAll(Duration atMost) {
        long deadline = System.nanoTime() + atMost.toNanos();
        do {
            ThreadUtils.sleepQuietly(POLL_INTERVAL);
        } while (count.get() > 0 && System.nanoTime() < deadline);
    }
}
