package pickupbuffer.pipeline.platform;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import org.apache.log4j.varia.NullAppender;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.AtExit;
import pickupbuffer.common.io.Locations;

/** Runs jobs on Hadoop's local runner, sized to this machine. What the user has configured always wins. */
final class LocalRunner extends JobRunner {
    /** A task's buffers and tables fit in this, with room for the garbage collector. */
    private static final long HEAP_PER_TASK = 220L << 20;

    private static final long SHUFFLE_BYTES_PER_REDUCER = 1L << 20;
    private static final long MIN_SPLIT_BYTES = 1L << 20;

    /** This much output of one map fits the sort buffer, and is written once. */
    private static final long MAX_MAP_OUTPUT_BYTES = 72L << 20;

    /** The block shuffle has no sort buffer to fit. With fewer splits a core waits long for the last one. */
    private static final long MAX_BLOCK_SHUFFLE_WAVES = 5;

    private static final long MAX_SORT_MEGABYTES = 96;
    private static final int POLL_MILLIS = 10;
    private static final Logger RUNNER_LOG = Logger.getLogger("org.apache.hadoop.mapred.LocalJobRunner");

    private final FailureListener listener = new FailureListener();

    LocalRunner(Configuration conf, Progress progress) {
        super(conf, progress);
    }

    static void setUpLocalFiles(Configuration conf) {
        Defaults.replace(conf, "fs.file.impl", QuickLocalFileSystem.class.getName());
        // S3A would otherwise give the configuration its own class loader, which cannot see that class.
        Defaults.replace(conf, "fs.s3a.classloader.isolation", false);
    }

    static boolean isChosen(Configuration conf) {
        return conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME).equals(MRConfig.LOCAL_FRAMEWORK_NAME);
    }

    @Override
    @SuppressWarnings("try") // The resource only has to be closed.
    public Counters run(Job job, Work work, Path scratch) throws IOException, InterruptedException {
        Configuration settings = job.getConfiguration();
        File temporary = folderForTasks(scratch);
        Defaults.replace(settings, MRConfig.LOCAL_DIR, new File(temporary, "local"));
        Defaults.replace(settings, "mapreduce.jobtracker.staging.root.dir", new File(temporary, "staging"));
        size(settings, work, BlockShuffle.useIfPossible(job));
        RUNNER_LOG.addAppender(listener);
        try (AtExit removal = new AtExit(AtExit.Stage.DELETE_FILES, () -> FileUtils.deleteQuietly(temporary))) {
            await(job, POLL_MILLIS);
            return countersOf(job);
        } finally {
            RUNNER_LOG.removeAppender(listener);
        }
    }

    /** More reducers than run at once would only queue. */
    @Override
    int usefulReducers(Work work) {
        return (int) Math.min(tasksAtOnce(), 1 + work.shuffleBytes / SHUFFLE_BYTES_PER_REDUCER);
    }

    @Override
    Path temporaryFolder() throws IOException {
        return new Path(Files.createTempDirectory("pickup-buffer-").toUri());
    }

    /** The runner marks a job as failed just before it says why. */
    @Override
    String causeOfFailure(Job job) throws InterruptedException {
        return Objects.toString(listener.causes.poll(5, TimeUnit.SECONDS), "see Hadoop's log with --verbose");
    }

    private static void size(Configuration job, Work work, boolean blockShuffle) {
        int tasks = tasksAtOnce();
        long waves = 1 + work.shuffleBytes / (tasks * MAX_MAP_OUTPUT_BYTES);
        long splits = tasks * (blockShuffle ? Math.min(waves, MAX_BLOCK_SHUFFLE_WAVES) : waves);
        // Hadoop closes a split only once it has this many bytes, so one a little short would take a second share.
        Defaults.replace(
                job, FileInputFormat.SPLIT_MAXSIZE, Math.max(MIN_SPLIT_BYTES, work.inputBytes / splits * 99 / 100));
        Defaults.replace(job, "mapreduce.local.map.tasks.maximum", tasks);
        Defaults.replace(job, "mapreduce.local.reduce.tasks.maximum", tasks);
        // Half as much again as one map's output, which is only an estimate.
        long sortMegabytes = 4 + ((work.shuffleBytes / splits * 3 / 2) >> 20);
        Defaults.replace(job, MRJobConfig.IO_SORT_MB, Math.min(MAX_SORT_MEGABYTES, sortMegabytes));
        Defaults.replace(job, MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.98);
        Defaults.replace(job, MRJobConfig.IO_SORT_FACTOR, 200);
        // Otherwise each reducer sizes Hadoop's own shuffle from the whole heap.
        Defaults.replace(job, MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, HEAP_PER_TASK / 2);
        // Otherwise a reducer writes all that it has fetched to the disk, and reads it again.
        Defaults.replace(job, MRJobConfig.SHUFFLE_MEMORY_LIMIT_PERCENT, 0.5);
        Defaults.replace(job, MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, 0.7);
        Defaults.replace(job, "io.file.buffer.size", 64 * 1024);
    }

    private static int tasksAtOnce() {
        Runtime runtime = Runtime.getRuntime();
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_TASK));
    }

    /**
     * In the run's scratch, where what a killed run leaves is cleaned up later. Hadoop reads commas and other signs in
     * this folder's name as syntax, so under such a name, or off this machine, the system's temporary folder serves.
     */
    private static File folderForTasks(Path scratch) throws IOException {
        File inScratch = Locations.localFile(scratch);
        boolean usable = Locations.isLocal(scratch) && inScratch.getPath().matches("[\\w/.=-]+");
        File parent = usable ? Files.createDirectories(inScratch.toPath()).toFile() : FileUtils.getTempDirectory();
        return Files.createTempDirectory(parent.toPath(), "pickup-buffer-").toFile();
    }

    /** The local runner tells why a task failed only to its log. */
    private static final class FailureListener extends NullAppender {
        private final BlockingQueue<String> causes = new LinkedBlockingQueue<>();

        @Override
        public synchronized void doAppend(LoggingEvent event) {
            if (event.getThrowableInformation() != null) {
                Throwable failure = event.getThrowableInformation().getThrowable();
                Throwable ours = ExceptionUtils.throwableOfType(failure, UnusableInputException.class);
                causes.add(String.valueOf(ours != null ? ours : ExceptionUtils.getRootCause(failure)));
            }
        }
    }
}
