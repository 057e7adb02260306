package pickupbuffer.pipeline.platform;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import pickupbuffer.common.text.Words;

/** What the {@link ClusterPlanner} chose for one job. */
final class JobPlan {
    private static final int QUICK_HEARTBEAT_MILLIS = 100;
    /** An application master with more tasks than this keeps Hadoop's pace, and so spares the ResourceManager. */
    private static final int MAX_TASKS_FOR_QUICK_HEARTBEAT = 100;

    final boolean uber;
    final int maps;
    final long splitBytes;
    final int sortMegabytes;
    final int reducers;
    /** The share of the maps that are done before the reducers start. */
    final double slowStart;

    JobPlan(boolean uber, int maps, long splitBytes, int sortMegabytes, int reducers, double slowStart) {
        this.uber = uber;
        this.maps = maps;
        this.splitBytes = splitBytes;
        this.sortMegabytes = sortMegabytes;
        this.reducers = reducers;
        this.slowStart = slowStart;
    }

    /** It changes nothing that the user or the site has set. */
    void applyTo(Configuration job) {
        Defaults.replace(job, FileInputFormat.SPLIT_MAXSIZE, splitBytes);
        Defaults.replace(job, MRJobConfig.IO_SORT_MB, sortMegabytes);
        Defaults.replace(job, MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.95);
        Defaults.replace(job, MRJobConfig.COMPLETED_MAPS_FOR_REDUCE_SLOWSTART, slowStart);
        Defaults.replace(job, "io.file.buffer.size", 64 * 1024);
        if (maps + reducers <= MAX_TASKS_FOR_QUICK_HEARTBEAT) {
            Defaults.replace(job, MRJobConfig.MR_AM_TO_RM_HEARTBEAT_INTERVAL_MS, QUICK_HEARTBEAT_MILLIS);
        }
    }

    /** With the values that are in force, which may be the user's. */
    String describe(Configuration job) {
        String where = uber ? "in its application master" : "in containers";
        long splitMegabytes = job.getLong(FileInputFormat.SPLIT_MAXSIZE, splitBytes) / 1_000_000 + 1;
        return where + ", with splits of up to " + Words.number(splitMegabytes) + " MB, a sort buffer of "
                + job.get(MRJobConfig.IO_SORT_MB) + " MB and " + Words.count(reducers, "reducer");
    }
}
