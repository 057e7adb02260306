package pickupbuffer.jobs;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.hadoop.AvroFiles;
import pickupbuffer.hadoop.SharedFiles;
import pickupbuffer.rules.Rules;
import pickupbuffer.spec.StoredSettings;

/** What all the jobs have in common: a name, and the run's stored settings in every task. */
public final class Jobs {
    public static final String SPEC = "settings";

    private static final Logger LOG = LoggerFactory.getLogger(Jobs.class);

    private Jobs() {}

    public static Job create(Configuration conf, String step, Path specFile) throws IOException {
        RunSpec spec = AvroFiles.first(specFile, RunSpec.class, conf);
        Job job = Job.getInstance(conf, "pickup-buffer " + step + " " + spec.getRunId());
        LOG.info("'{}' has the settings {}", job.getJobName(), spec.getSettings());
        SharedFiles.share(job, SPEC, specFile);
        // A cluster may let a job succeed without some of its tasks, and so without their rows.
        job.getConfiguration().setInt(MRJobConfig.MAP_FAILURES_MAX_PERCENT, 0);
        job.getConfiguration().setInt(MRJobConfig.REDUCE_FAILURES_MAXPERCENT, 0);
        return job;
    }

    /** The settings of a task's run. */
    public static RunSpec spec(Configuration conf) throws IOException {
        return AvroFiles.first(SharedFiles.inTask(conf, SPEC), RunSpec.class, conf);
    }

    public static Rules rules(RunSpec spec) {
        return new Rules(StoredSettings.load(spec.getSettings()));
    }

    @SuppressWarnings("ByteBufferBackingArray") // A packer's block starts where its array does.
    public static BytesWritable writable(ByteBuffer block) {
        return new BytesWritable(block.array(), block.limit());
    }

    public static ByteBuffer bytes(BytesWritable block) {
        return ByteBuffer.wrap(block.getBytes(), 0, block.getLength());
    }
}
