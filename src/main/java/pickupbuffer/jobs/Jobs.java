package pickupbuffer.jobs;

import java.io.IOException;
import java.time.LocalDate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.slf4j.LoggerFactory;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.config.RunConfig;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.records.ConfigRecords;
import pickupbuffer.rules.Window;

/** What all the jobs have in common: a name, and the run's stored settings in every task. */
public final class Jobs {
    public static final String CONFIG = "settings";
    private static final String SCANNED_DAYS = "pickup-buffer.scanned-days";

    private Jobs() {}

    public static Job create(Configuration conf, String step, Path configFile) throws IOException {
        RunSpec spec = AvroFiles.first(configFile, RunSpec.class, conf);
        Job job = Job.getInstance(conf, "pickup-buffer " + step + " " + spec.getRunId());
        LoggerFactory.getLogger(Jobs.class).info("'{}' has the settings {}", job.getJobName(), spec.getSettings());
        SharedFiles.share(job, CONFIG, configFile);
        // A cluster may let a job succeed without some of its tasks, and so without their rows.
        job.getConfiguration().setInt(MRJobConfig.MAP_FAILURES_MAX_PERCENT, 0);
        job.getConfiguration().setInt(MRJobConfig.REDUCE_FAILURES_MAXPERCENT, 0);
        return job;
    }

    /** The configuration of a task's run. */
    public static RunConfig config(JobContext task) throws IOException {
        return ConfigRecords.toConfig(SharedFiles.read(task.getConfiguration(), CONFIG, RunSpec.class));
    }

    /** The days whose orders are read: the window and, in a backtest, the days that are scored. */
    public static void setScannedDays(Configuration conf, Window days) {
        conf.set(SCANNED_DAYS, days.first() + "," + days.last());
    }

    public static Window scannedDays(JobContext task) {
        String[] ends = task.getConfiguration().getStrings(SCANNED_DAYS);
        return Window.of(LocalDate.parse(ends[0]), LocalDate.parse(ends[1]));
    }
}
