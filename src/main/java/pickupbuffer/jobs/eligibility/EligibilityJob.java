package pickupbuffer.jobs.eligibility;

import java.io.IOException;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RecordsInputFormat;
import pickupbuffer.jobs.RecordsOutputFormat;

/** The third job: decides which flights have enough orders, and whose orders each flight's buffer is made from. */
public final class EligibilityJob {
    public static final String POOLS = "pools";

    private EligibilityJob() {}

    public static Job create(Configuration conf, Path spec, Path totals, int reducers, Path output) throws IOException {
        Job job = Jobs.create(conf, "eligibility", spec);
        RecordsInputFormat.configure(job, totals, MonthTotal.getClassSchema());
        job.setMapperClass(EligibilityMapper.class);
        job.setMapOutputKeyClass(RouteKey.class);
        AvroJob.setMapOutputValueSchema(job, MonthTotal.getClassSchema());

        job.setPartitionerClass(RoutePartitioner.class);
        job.setReducerClass(EligibilityReducer.class);
        job.setNumReduceTasks(reducers);
        RecordsOutputFormat.configure(job, output, POOLS, StoredPool.getClassSchema());
        RecordsOutputFormat.leaveUncompressed(job);
        return job;
    }
}
