package pickupbuffer.testing;

import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.hadoop.io.AvroSerialization;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.mockito.Mockito;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RecordsOutputFormat;
import pickupbuffer.jobs.SharedFiles;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.records.ConfigRecords;
import pickupbuffer.pipeline.platform.JobRunner;

/** Gives an MRUnit driver what a job gives its tasks: the run's shared files, and an output folder. */
public final class TaskSetup {
    private final Path folder;
    private final Configuration conf;
    private Path attemptFolder;

    public TaskSetup(java.nio.file.Path folder, Configuration conf, String... settings) throws IOException {
        this.folder = new Path(folder.toUri());
        this.conf = conf;
        JobRunner.setUpFileSystems(conf);
        AvroSerialization.addToConfiguration(conf);
        Jobs.setScannedDays(conf, Samples.rules().periods.window);
        share(Jobs.CONFIG, ConfigRecords.toRecord(Samples.config(Samples.settings(settings)), AvroFiles.VERSION));
    }

    public void share(String name, SpecificRecord record) throws IOException {
        Path file = new Path(folder, name + ".avro");
        AvroFiles.write(file, record, conf);
        Job job = Job.getInstance(conf);
        SharedFiles.share(job, name, file);
        RecordsOutputFormat.configure(job, folder, "main", record.getSchema());
        job.getConfiguration().getValByRegex("^pickup-buffer").forEach(conf::set);
    }

    /** MRUnit's context has no attempt id, which side outputs need. */
    public void startAttempt(TaskAttemptContext mocked) throws IOException {
        Mockito.when(mocked.getTaskAttemptID()).thenReturn(TaskAttemptID.forName("attempt_1_0001_r_000000_0"));
        attemptFolder = new FileOutputCommitter(folder, mocked).getWorkPath();
    }

    /** The reducer, with its attempt started before it runs. */
    public <A, B, C, D> Reducer<A, B, C, D> attemptOf(Reducer<A, B, C, D> reducer) {
        return new Reducer<>() {
            @Override
            public void run(Context context) throws IOException, InterruptedException {
                startAttempt(context);
                reducer.run(context);
            }
        };
    }

    public void avroKeys(Schema schema) {
        AvroSerialization.setKeyWriterSchema(conf, schema);
        AvroSerialization.setKeyReaderSchema(conf, schema);
    }

    public void avroValues(Schema schema) {
        AvroSerialization.setValueWriterSchema(conf, schema);
        AvroSerialization.setValueReaderSchema(conf, schema);
    }

    public <T extends SpecificRecord> List<T> sideOutput(String name, Class<T> type) throws IOException {
        return Samples.readAll(new Path(attemptFolder, name), type, conf);
    }
}
