package pickupbuffer.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.slf4j.LoggerFactory;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.common.RunConfig;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.rules.Window;

/** What all the jobs have in common: a name, and the run's stored settings in every task. */
public final class Jobs {
    public static final String SPEC = "settings";
    private static final String SCANNED_DAYS = "pickup-buffer.scanned-days";

    private Jobs() {}

    public static Job create(Configuration conf, String step, Path specFile) throws IOException {
        RunSpec spec = AvroFiles.first(specFile, RunSpec.class, conf);
        Job job = Job.getInstance(conf, "pickup-buffer " + step + " " + spec.getRunId());
        LoggerFactory.getLogger(Jobs.class).info("'{}' has the settings {}", job.getJobName(), spec.getSettings());
        SharedFiles.share(job, SPEC, specFile);
        // A cluster may let a job succeed without some of its tasks, and so without their rows.
        job.getConfiguration().setInt(MRJobConfig.MAP_FAILURES_MAX_PERCENT, 0);
        job.getConfiguration().setInt(MRJobConfig.REDUCE_FAILURES_MAXPERCENT, 0);
        return job;
    }

    /** The configuration of a task's run. */
    public static RunConfig config(JobContext task) throws IOException {
        return new RunConfig(SharedFiles.read(task.getConfiguration(), SPEC, RunSpec.class));
    }

    /** The days whose orders are read: the window and, in a backtest, the days that are scored. */
    public static void setScannedDays(Configuration conf, Window days) {
        conf.set(SCANNED_DAYS, days.firstDay + "," + days.lastDay);
    }

    public static Window scannedDays(JobContext task) {
        int[] days = task.getConfiguration().getInts(SCANNED_DAYS);
        return new Window(days[0], days[1]);
    }
}
