package pickupbuffer.jobs;

import java.io.IOException;
import java.util.Locale;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.security.TokenCache;
import pickupbuffer.common.io.Locations;
import pickupbuffer.output.AvroFiles;

/** A job's main output: versioned Avro files in one subfolder, beside those of its side outputs. */
public final class RecordsOutputFormat<T extends SpecificRecord> extends OutputFormat<AvroKey<T>, NullWritable> {
    private static final String OUTPUT = "pickup-buffer.output";
    private static final String FOLDER = "pickup-buffer.output.folder";
    private static final String UNCOMPRESSED = "pickup-buffer.output.uncompressed";

    public static void configure(Job job, Path output, String folder, Schema schema) {
        job.setOutputFormatClass(RecordsOutputFormat.class);
        Locations.put(job.getConfiguration(), OUTPUT, output);
        AvroJob.setOutputKeySchema(job, schema);
        job.setOutputValueClass(NullWritable.class);
        job.getConfiguration().set(FOLDER, folder);
        // Algorithm 2 would leave the files of an attempt that fails while committing.
        job.getConfiguration().setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
    }

    /** For what only the next job reads, where Snappy costs more time than it saves. */
    public static void leaveUncompressed(Job job) {
        job.getConfiguration().setBoolean(UNCOMPRESSED, true);
    }

    public static Path output(Configuration conf) {
        return Locations.get(conf, OUTPUT);
    }

    /** Makes a file in the attempt's own folder. The committer keeps those of one successful attempt, and no others. */
    static <T extends SpecificRecord> DataFileWriter<T> create(
            TaskAttemptContext context, String folder, Schema schema, boolean compressed) throws IOException {
        Configuration conf = context.getConfiguration();
        TaskID task = context.getTaskAttemptID().getTaskID();
        // Hadoop's own name would have the digits of the JVM's language.
        char type = TaskID.getRepresentingCharacter(task.getTaskType());
        String name = String.format(Locale.ROOT, "part-%c-%05d.avro", type, task.getId());
        Path attempt = new AttemptCommitter(output(conf), context).getWorkPath();
        return AvroFiles.create(new Path(attempt, folder + "/" + name), schema, compressed, conf);
    }

    @Override
    public void checkOutputSpecs(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), new Path[] {output(conf)}, conf);
    }

    /** Always the committer whose folders {@link #create} writes to, whatever the cluster prefers. */
    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
        return new AttemptCommitter(output(context.getConfiguration()), context);
    }

    @Override
    public RecordWriter<AvroKey<T>, NullWritable> getRecordWriter(TaskAttemptContext context) throws IOException {
        Configuration conf = context.getConfiguration();
        boolean compressed = !conf.getBoolean(UNCOMPRESSED, false);
        DataFileWriter<T> out = create(context, conf.get(FOLDER), AvroJob.getOutputKeySchema(conf), compressed);
        return new RecordWriter<AvroKey<T>, NullWritable>() {
            @Override
            public void write(AvroKey<T> record, NullWritable nothing) throws IOException {
                out.append(record.datum());
            }

            @Override
            public void close(TaskAttemptContext unused) throws IOException {
                out.close();
            }
        };
    }
}
