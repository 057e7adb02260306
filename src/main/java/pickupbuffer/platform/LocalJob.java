package pickupbuffer.platform;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import pickupbuffer.hadoop.Locations;
import pickupbuffer.hadoop.RecordsOutputFormat;
import pickupbuffer.problem.UnusableInputException;

/** One job on the local runner: its share of the cores and the heap, a temporary folder, and why it failed. */
final class LocalJob implements Closeable {
    private static final long SMALLEST_SPLIT_BYTES = 1L << 20;
    /** Its output then fits the sort buffer, and is written once. */
    private static final long LARGEST_SPLIT_WEIGHT = 160L << 20;

    /** With no sort buffer to fit, more splits would only repeat a task's start. */
    private static final long MOST_CHAINED_WAVES = 2;

    private static final long MOST_SORT_MEGABYTES = 96;
    private static final long CAUSE_WAIT_SECONDS = 5;
    private static final Logger RUNNER_LOG = Logger.getLogger("org.apache.hadoop.mapred.LocalJobRunner");

    private final File temporary;
    private final AtExit removal;
    private final FailureListener listener = new FailureListener();

    LocalJob(Job job, long inputBytes, long weight) throws IOException {
        temporary = temporaryFolder(
                RecordsOutputFormat.output(job.getConfiguration()).getParent());
        removal = new AtExit(AtExit.Stage.DELETE_FILES, () -> FileUtils.deleteQuietly(temporary));
        RUNNER_LOG.addAppender(listener);
        Configuration conf = job.getConfiguration();
        int tasks = Laptop.tasksAtOnce();
        boolean chained = job.getMapOutputValueClass() == BytesWritable.class && chainBlocks(conf);
        // As many splits as keep every core busy to the end.
        long waves = 1 + weight / (tasks * LARGEST_SPLIT_WEIGHT);
        long splits = tasks * (chained ? Math.min(waves, MOST_CHAINED_WAVES) : waves);
        // Hadoop closes a split only once it has this many bytes, so one a little short would take a second share.
        long splitBytes = Math.max(SMALLEST_SPLIT_BYTES, inputBytes / splits * 99 / 100);
        Laptop.setUnlessConfigured(conf, FileInputFormat.SPLIT_MAXSIZE, splitBytes);
        Laptop.setUnlessConfigured(conf, "mapreduce.local.map.tasks.maximum", tasks);
        Laptop.setUnlessConfigured(conf, "mapreduce.local.reduce.tasks.maximum", tasks);
        Laptop.setUnlessConfigured(conf, MRJobConfig.IO_SORT_MB, Math.min(MOST_SORT_MEGABYTES, 4 + (weight >> 18)));
        Laptop.setUnlessConfigured(conf, MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.98);
        Laptop.setUnlessConfigured(conf, MRJobConfig.IO_SORT_FACTOR, 200);

        // Otherwise each reducer sizes Hadoop's own shuffle from the whole heap.
        Laptop.setUnlessConfigured(conf, MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, Laptop.HEAP_PER_TASK / 2);
        Laptop.setUnlessConfigured(conf, "io.file.buffer.size", 64 * 1024);
        Laptop.setUnlessConfigured(conf, MRConfig.LOCAL_DIR, new File(temporary, "local"));
        Laptop.setUnlessConfigured(conf, "mapreduce.jobtracker.staging.root.dir", new File(temporary, "staging"));
    }

    /** The runner marks a job as failed just before it says why. */
    String failure() throws InterruptedException {
        return Objects.toString(
                listener.causes.poll(CAUSE_WAIT_SECONDS, TimeUnit.SECONDS), "see Hadoop's log with --verbose");
    }

    @Override
    public void close() {
        RUNNER_LOG.removeAppender(listener);
        removal.close();
    }

    /** False if the user has chosen a shuffle, or wants it encrypted, which only Hadoop's own can do. */
    private static boolean chainBlocks(Configuration conf) {
        if (conf.getBoolean(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, false)
                || Laptop.isConfigured(conf, MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR)
                || Laptop.isConfigured(conf, MRConfig.SHUFFLE_CONSUMER_PLUGIN)) {
            return false;
        }
        conf.set(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, BlockCollector.class.getName());
        conf.set(MRConfig.SHUFFLE_CONSUMER_PLUGIN, BlockShuffle.class.getName());
        return true;
    }

    /**
     * In the run's scratch, where what a killed run leaves is cleaned up later. Hadoop reads commas and other signs in
     * this folder's name as syntax, so under such a name, or off this machine, the system's temporary folder serves.
     */
    private static File temporaryFolder(Path scratch) throws IOException {
        File inScratch = Locations.localFile(scratch);
        boolean usable = Locations.isLocal(scratch) && inScratch.getPath().matches("[\\w/.=-]+");
        return Files.createTempDirectory(
                        usable
                                ? Files.createDirectories(inScratch.toPath())
                                : FileUtils.getTempDirectory().toPath(),
                        "pickup-buffer-")
                .toFile();
    }

    /** The local runner tells why a task failed only to its log. */
    private static final class FailureListener extends AppenderSkeleton {
        private final BlockingQueue<String> causes = new LinkedBlockingQueue<>();

        @Override
        protected void append(LoggingEvent event) {
            if (event.getThrowableInformation() != null) {
                List<Throwable> chain = ExceptionUtils.getThrowableList(
                        event.getThrowableInformation().getThrowable());
                causes.add(chain.stream()
                        .filter(UnusableInputException.class::isInstance)
                        .findFirst()
                        .orElse(chain.get(chain.size() - 1))
                        .toString());
            }
        }

        @Override
        public void close() {}

        @Override
        public boolean requiresLayout() {
            return false;
        }
    }
}
