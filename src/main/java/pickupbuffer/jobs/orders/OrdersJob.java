package pickupbuffer.jobs.orders;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import pickupbuffer.avro.FlightCount;
import pickupbuffer.avro.LatestRows;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.FlightSlots;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RecordsOutputFormat;
import pickupbuffer.output.AvroFiles;

/** The first job: keeps the latest row of each order id, and counts each flight's orders for the skew plan. */
public final class OrdersJob {
    public static final String LATEST = "latest";
    public static final String REJECTS = "rejects";
    public static final String COUNTS = "counts";
    static final String SCAN_REPORTS = "scan-reports";
    static final String BUCKETS = "pickup-buffer.buckets";

    /** A bucket of about this much input is deduplicated within the processor's cache. */
    private static final long BUCKET_BYTES = 4 << 20;

    /** With more buckets, a mapper's blocks get too small to be worth packing. */
    private static final int MAX_BUCKETS = 8192;

    /** The job's counters, besides those of the rows' outcomes. */
    public enum Counter {
        IDS_WITH_A_COMPLETED_ROW,
        IDS_OF_SEVERAL_RIDES,
        ROWS_SPILLED
    }

    private OrdersJob() {}

    public static Job create(Configuration conf, Path spec, ScanPlan plan, int reducers, Path output)
            throws IOException {
        Job job = Jobs.create(conf, "orders", spec);
        long buckets = Math.min(MAX_BUCKETS, ScanPlans.textBytes(plan) / BUCKET_BYTES);
        job.getConfiguration().setInt(BUCKETS, reducers * (int) Math.max(1, buckets / reducers));
        Jobs.setScannedDays(job.getConfiguration(), ScanPlans.window(plan));
        PlanInputFormat.configure(job, plan, new Path(output.getParent(), "plan.avro"));
        job.setMapperClass(OrdersMapper.class);
        job.setMapOutputKeyClass(IdBucket.class);
        job.setMapOutputValueClass(VersionBlock.class);
        job.setSortComparatorClass(LongWritable.Comparator.class);
        // Ids spread evenly, so this job has no skew.
        job.setPartitionerClass(HashPartitioner.class);
        job.setReducerClass(OrdersReducer.class);
        job.setNumReduceTasks(reducers);
        RecordsOutputFormat.configure(job, output, LATEST, LatestRows.getClassSchema());
        RecordsOutputFormat.leaveUncompressed(job);
        return job;
    }

    /** The completed orders in each of the {@link FlightSlots}. */
    public static long[] flightCounts(Path output, Configuration conf) throws IOException {
        long[] counts = new long[FlightSlots.COUNT];
        Path folder = new Path(output, COUNTS);
        AvroFiles.forEach(folder, FlightCount.class, conf, count -> counts[count.getSlot()] += count.getOrders());
        return counts;
    }

    /** The job's key: a table and a bucket of ids. The bucket is the low half, which is all that Hadoop hashes. */
    @SuppressWarnings("EnumOrdinal") // A key never outlives its job.
    public static final class IdBucket extends LongWritable {
        public IdBucket() {}

        IdBucket(int bucket, Table table) {
            super((long) table.ordinal() << Integer.SIZE | bucket);
        }

        Table table() {
            return Table.values()[(int) (get() >> Integer.SIZE)];
        }
    }
}
