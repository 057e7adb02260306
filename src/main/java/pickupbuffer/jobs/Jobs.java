package pickupbuffer.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.records.StoredSettings;
import pickupbuffer.rules.Rules;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.SharedFiles;

/** What all three jobs have in common: a name, and the run's stored settings in every task. */
public final class Jobs {
    public static final String SPEC = "settings";

    private Jobs() {}

    public static Job create(Configuration conf, String step, Path specFile) throws IOException {
        Job job = Job.getInstance(
                conf,
                "pickup-buffer " + step + " "
                        + AvroFiles.first(specFile, RunSpec.class, conf).getRunId());
        if (!SharedFiles.runsLocally(conf)) {
            job.setJarByClass(Jobs.class);
        }
        SharedFiles.share(job, SPEC, specFile);
        return job;
    }

    /** The settings of a task's run. */
    public static RunSpec spec(Configuration conf) throws IOException {
        return AvroFiles.first(SharedFiles.inTask(conf, SPEC), RunSpec.class, conf);
    }

    public static Rules rules(RunSpec spec) {
        return new Rules(StoredSettings.load(spec.getSettings()));
    }
}
