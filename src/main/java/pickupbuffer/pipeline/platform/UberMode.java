package pickupbuffer.pipeline.platform;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;

/** Hadoop's way to run a job's tasks inside its application master, as far as the user and the site allow it. */
final class UberMode {
    /** A task's tables, and a sort buffer beside them. */
    private static final int MIN_HEAP_MEGABYTES = 512;

    private final JobConf conf;
    /** Hadoop refuses uber mode unless the application master's container is as large as a task's. */
    private final int taskMegabytes;

    UberMode(Configuration settings) {
        conf = new JobConf(settings);
        taskMegabytes = Math.max(conf.getMemoryRequired(TaskType.MAP), conf.getMemoryRequired(TaskType.REDUCE));
    }

    boolean isAllowedFor(Work work) {
        boolean turnedOff =
                isChanged(MRJobConfig.JOB_UBERTASK_ENABLE) && !conf.getBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
        boolean tooLarge = work.inputBytes > conf.getLong(MRJobConfig.JOB_UBERTASK_MAXBYTES, Long.MAX_VALUE);
        int taskCores =
                Math.max(conf.getInt(MRJobConfig.MAP_CPU_VCORES, 1), conf.getInt(MRJobConfig.REDUCE_CPU_VCORES, 1));
        boolean fits = containerMegabytes() >= taskMegabytes
                && heapMegabytes() >= MIN_HEAP_MEGABYTES
                && conf.getInt(MRJobConfig.MR_AM_CPU_VCORES, 1) >= taskCores;
        return !turnedOff && !tooLarge && fits;
    }

    int heapMegabytes() {
        int given = JobConf.parseMaximumHeapSizeMB(conf.get(MRJobConfig.MR_AM_COMMAND_OPTS, ""));
        if (isChanged(MRJobConfig.MR_AM_COMMAND_OPTS)) {
            // With no -Xmx, the JVM's own choice is not known here.
            return given > 0 ? given : MIN_HEAP_MEGABYTES;
        }
        return (int) (containerMegabytes() * MRJobConfig.DEFAULT_HEAP_MEMORY_MB_RATIO);
    }

    void turnOn(Configuration job, Work work) {
        Defaults.replace(job, MRJobConfig.JOB_UBERTASK_ENABLE, true);
        Defaults.replace(job, MRJobConfig.JOB_UBERTASK_MAXBYTES, Long.MAX_VALUE);
        Defaults.replace(job, MRJobConfig.JOB_UBERTASK_MAXMAPS, Integer.MAX_VALUE);
        Defaults.replace(job, MRJobConfig.MR_AM_VMEM_MB, containerMegabytes());
        Defaults.replace(
                job,
                MRJobConfig.MR_AM_COMMAND_OPTS,
                "-Xmx" + heapMegabytes() + "m" + collectorOptions() + compilerOptions(work));
    }

    /** The throughput collector suits a batch job, unless the site has chosen one. A JVM refuses to start with two. */
    private String collectorOptions() {
        boolean siteHasChosen =
                conf.get(MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, "").contains("GC");
        return siteHasChosen ? "" : " -XX:-UseSerialGC -XX:-UseG1GC -XX:+UseParallelGC";
    }

    /**
     * The optimising compiler cannot repay its work in a moment, and in a job of seconds does best with less inlining.
     */
    private static String compilerOptions(Work work) {
        return work.coreSeconds < 1 ? " -XX:TieredStopAtLevel=1" : " -XX:InlineSmallCode=500 -XX:FreqInlineSize=100";
    }

    private int containerMegabytes() {
        int usual = conf.getInt(MRJobConfig.MR_AM_VMEM_MB, MRJobConfig.DEFAULT_MR_AM_VMEM_MB);
        boolean isOurs = !isChanged(MRJobConfig.MR_AM_VMEM_MB) && !isChanged(MRJobConfig.MR_AM_COMMAND_OPTS);
        return isOurs ? Math.max(usual, taskMegabytes) : usual;
    }

    private boolean isChanged(String name) {
        return Defaults.isChanged(conf, name);
    }
}
