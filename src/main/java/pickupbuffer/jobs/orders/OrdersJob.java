package pickupbuffer.jobs.orders;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.avro.StandingRows;
import pickupbuffer.hadoop.AvroFiles;
import pickupbuffer.hadoop.RecordsOutputFormat;
import pickupbuffer.input.ScanNotes;
import pickupbuffer.input.files.ScanPlans;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.rules.Window;

/** Creates the orders job, and names what it writes. Ids spread evenly, so Hadoop's own partitioner serves. */
public final class OrdersJob {
    public static final String STANDING = "standing";
    public static final String COUNTS = "counts";
    public static final String REJECTS = "rejects";

    static final String SCAN_REPORTS = "scan-reports";

    private static final String BUCKETS = "pickup-buffer.buckets";
    private static final String WINDOW = "pickup-buffer.window";
    /** A bucket of about this much input is settled within the processor's cache. */
    private static final long BUCKET_BYTES = 4 << 20;
    /** With more buckets, a mapper's blocks get too small to be worth packing. */
    private static final int MOST_BUCKETS = 8192;

    private static final int FEWEST_BUCKETS_PER_REDUCER = 4;

    private OrdersJob() {}

    public static Job create(Configuration conf, Path spec, ScanPlan plan, int reducers, Path output)
            throws IOException {
        Job job = Jobs.create(conf, "orders", spec);
        long wanted = Math.min(MOST_BUCKETS, ScanPlans.textBytes(plan) / BUCKET_BYTES);
        int buckets = reducers * (int) Math.max(FEWEST_BUCKETS_PER_REDUCER, wanted / reducers);
        describe(job.getConfiguration(), ScanPlans.window(plan), buckets);

        PlanInputFormat.configure(job, plan, new Path(output.getParent(), "plan.avro"));
        job.setMapperClass(OrdersMapper.class);
        job.setMapOutputKeyClass(IntWritable.class);
        job.setMapOutputValueClass(BytesWritable.class);
        job.setPartitionerClass(HashPartitioner.class);
        job.setReducerClass(OrdersReducer.class);
        job.setNumReduceTasks(reducers);
        RecordsOutputFormat.configure(job, output, STANDING, StandingRows.getClassSchema());
        RecordsOutputFormat.leaveUncompressed(job);
        return job;
    }

    /** The notes that all the map tasks made on one table. */
    public static ScanNotes notes(Path output, Table table, Configuration conf) throws IOException {
        ScanNotes notes = new ScanNotes(table);
        AvroFiles.forEach(new Path(output, SCAN_REPORTS), ScanReport.class, conf, report -> {
            if (report.getInput().equals(table.toString())) {
                notes.add(report);
            }
        });
        return notes;
    }

    static void describe(Configuration conf, Window window, int buckets) {
        conf.set(WINDOW, window.firstDay + "," + window.lastDay);
        conf.setInt(BUCKETS, buckets);
    }

    /** Each table has this many. The orders' come first. */
    static int buckets(Configuration conf) {
        return conf.getInt(BUCKETS, 0);
    }

    static Window window(Configuration conf) {
        int[] days = conf.getInts(WINDOW);
        return new Window(days[0], days[1]);
    }
}
