package pickupbuffer.serving.http;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.OperatingSystemMXBean;
import java.time.Duration;

/** What the server takes on at once. It follows from the memory and the file descriptors that the process has. */
public final class ServerLimits {
    static final int MAX_BODY_BYTES = 4 << 20;

    /** What a connection may hold without drawing on the shared bytes. A single lookup needs far less. */
    static final int BYTES_PER_CONNECTION = 16 << 10;

    /** AWS's load balancers keep an idle connection for 60 seconds, and must be the ones to close it. */
    private static final Duration IDLE_TIME = Duration.ofSeconds(75);

    /** Left for reloads, and for classes that are loaded late. */
    private static final int RESERVED_DESCRIPTORS = 64;

    private static final int MIN_CONNECTIONS = 16;

    /** What a thread needs to answer the largest batch. */
    private static final int BYTES_PER_THREAD = 16 << 20;

    final int threads;

    /** The most sockets that are open at once, with those that are only being told that the server is full. */
    final int sockets;

    /** For requests that are arriving and replies that are waiting to be read, on all connections together. */
    final long sharedBytes;

    final Duration idleTime;

    /** A quarter of the heap is shared, an eighth is for connections, and the rest is for the table and its reload. */
    ServerLimits(long heapBytes, long freeDescriptors, int processors, Duration idleTime) {
        sharedBytes = heapBytes / 4;
        threads = (int) Math.max(1, Math.min(processors, sharedBytes / BYTES_PER_THREAD));
        // A connection's headers and buffers take about as much again as it may hold.
        long fitInMemory = heapBytes / 8 / (2 * BYTES_PER_CONNECTION);
        sockets = (int) Math.max(MIN_CONNECTIONS, Math.min(fitInMemory, freeDescriptors - RESERVED_DESCRIPTORS));
        this.idleTime = idleTime;
    }

    public static ServerLimits ofThisProcess() {
        Runtime runtime = Runtime.getRuntime();
        return new ServerLimits(runtime.maxMemory(), freeDescriptors(), runtime.availableProcessors(), IDLE_TIME);
    }

    /** The connections that are served. The other sockets are kept for turning clients away. */
    int connections() {
        return sockets - sockets / 8;
    }

    private static long freeDescriptors() {
        OperatingSystemMXBean system = ManagementFactory.getOperatingSystemMXBean();
        if (!(system instanceof UnixOperatingSystemMXBean)) {
            return Integer.MAX_VALUE;
        }
        UnixOperatingSystemMXBean unix = (UnixOperatingSystemMXBean) system;
        // Each thread's selector takes up to three more.
        long forThreads = 3L * Runtime.getRuntime().availableProcessors();
        return unix.getMaxFileDescriptorCount() - unix.getOpenFileDescriptorCount() - forThreads;
    }
}
