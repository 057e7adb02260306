package pickupbuffer.jobs.durations;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.DayOrders;
import pickupbuffer.avro.LatestRows;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.jobs.RecordsInputFormat;
import pickupbuffer.jobs.RecordsOutputFormat;
import pickupbuffer.jobs.SharedFiles;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.rules.Window;

/** The second job: joins orders to landings under salted keys, filters outliers, and totals each flight's months. */
public final class DurationsJob {
    public static final String TOTALS = "totals";
    static final String DAYS = "days";
    static final String REDUCER_REPORTS = "reducer-reports";

    private DurationsJob() {}

    public static Job create(Configuration conf, Path spec, Window scanned, Path latest, Path skewPlan, Path output)
            throws IOException {
        Job job = Jobs.create(conf, "durations", spec);
        Jobs.setScannedDays(job.getConfiguration(), scanned);
        SharedFiles.share(job, SkewPlan.SHARED_NAME, skewPlan);
        RecordsInputFormat.configure(job, latest, LatestRows.getClassSchema());
        job.setMapperClass(DurationsMapper.class);
        job.setMapOutputKeyClass(SaltedKey.class);
        job.setMapOutputValueClass(LatestBlock.class);
        job.setSortComparatorClass(LongWritable.Comparator.class);
        job.setPartitionerClass(SkewPartitioner.class);
        job.setReducerClass(DurationsReducer.class);
        job.setNumReduceTasks(AvroFiles.first(skewPlan, StoredPlan.class, conf).getReducers());
        RecordsOutputFormat.configure(job, output, TOTALS, MonthTotal.getClassSchema());
        return job;
    }

    /** For a backtest: has the job write each day's durations from the as-of date on, in place of totals. */
    public static Job forLaterDays(Job job) {
        job.setReducerClass(LaterDaysReducer.class);
        Path output = RecordsOutputFormat.output(job.getConfiguration());
        RecordsOutputFormat.configure(job, output, DAYS, DayOrders.getClassSchema());
        return job;
    }
}
