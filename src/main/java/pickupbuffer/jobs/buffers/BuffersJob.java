package pickupbuffer.jobs.buffers;

import java.io.IOException;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RecordsInputFormat;
import pickupbuffer.jobs.RecordsOutputFormat;

/** The last job: applies the weighted average. It has one reducer, because a date is published as one file. */
public final class BuffersJob {
    public static final String BUFFERS = "buffers";

    public static final String BUFFERS_FILE = BUFFERS + "/part-r-00000.avro";

    private BuffersJob() {}

    public static Job create(Configuration conf, Path spec, Path pools, Path output) throws IOException {
        Job job = Jobs.create(conf, "buffers", spec);
        RecordsInputFormat.configure(job, pools, StoredPool.getClassSchema());
        job.setMapperClass(BuffersMapper.class);
        job.setMapOutputKeyClass(PoolKey.class);
        AvroJob.setMapOutputValueSchema(job, StoredPool.getClassSchema());
        job.setReducerClass(BuffersReducer.class);
        job.setNumReduceTasks(1);
        RecordsOutputFormat.configure(job, output, BUFFERS, Buffer.getClassSchema());
        return job;
    }
}
