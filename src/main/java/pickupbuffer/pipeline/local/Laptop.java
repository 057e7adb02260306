package pickupbuffer.pipeline.local;

import org.apache.hadoop.conf.Configuration;
import pickupbuffer.storage.SharedFiles;

/** Sizes the local runner to this machine. What the user has configured always wins. */
public final class Laptop {
    /** A task's buffers and tables fit in this, with room for the garbage collector. */
    static final long HEAP_PER_TASK = 220L << 20;

    private Laptop() {}

    public static int tasksAtOnce() {
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_TASK));
    }

    /** Must come before the first use of a local file, because Hadoop keeps the file system it makes then. */
    public static void useQuickFileSystem(Configuration conf) {
        if (SharedFiles.runsLocally(conf)) {
            setUnlessConfigured(conf, "fs.file.impl", QuickLocalFileSystem.class.getName());
        }
    }

    static void setUnlessConfigured(Configuration conf, String name, Object value) {
        String[] sources = conf.getPropertySources(name);
        if (sources == null || sources[sources.length - 1].endsWith("-default.xml")) {
            conf.set(name, value.toString());
        }
    }
}
