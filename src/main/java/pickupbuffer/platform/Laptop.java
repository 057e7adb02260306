package pickupbuffer.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Hadoop's local runner, sized to this machine. What the user has configured always wins. */
final class Laptop implements Platform {
    /** A task's buffers and tables fit in this, with room for the garbage collector. */
    static final long HEAP_PER_TASK = 220L << 20;

    private static final long BYTES_PER_REDUCER = 2L << 20;
    private static final int POLL_MILLIS = 10;

    @Override
    public void setUp(Configuration conf) {
        setUnlessConfigured(conf, "fs.file.impl", QuickLocalFileSystem.class.getName());
        // S3A would otherwise give the configuration its own class loader, which cannot see that class.
        setUnlessConfigured(conf, "fs.s3a.classloader.isolation", false);
    }

    /** More reducers than run at once would only queue. */
    @Override
    public int reducersFor(long textBytes) {
        return (int) Math.min(tasksAtOnce(), 1 + textBytes / BYTES_PER_REDUCER);
    }

    @Override
    public Path temporaryFolder(Configuration conf) throws IOException {
        return new Path(Files.createTempDirectory("pickup-buffer-").toUri());
    }

    @Override
    public Optional<String> run(Job job, long inputBytes, long weight, JobWatcher watcher)
            throws IOException, InterruptedException {
        try (LocalJob local = new LocalJob(job, inputBytes, weight)) {
            return new Submission(job, watcher).run(POLL_MILLIS, () -> {})
                    ? Optional.empty()
                    : Optional.of(local.failure());
        }
    }

    static int tasksAtOnce() {
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_TASK));
    }

    static void setUnlessConfigured(Configuration conf, String name, Object value) {
        if (!isConfigured(conf, name)) {
            conf.set(name, value.toString());
        }
    }

    static boolean isConfigured(Configuration conf, String name) {
        String[] sources = conf.getPropertySources(name);
        return sources != null && !sources[sources.length - 1].endsWith("-default.xml");
    }
}
