package pickupbuffer.jobs;

import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyRecordReader;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineFileRecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.io.PlainJavaSnappy;
import pickupbuffer.output.AvroFiles;

/** The Avro files of one folder, whose name is never taken for a glob. Small files share a task. */
public final class RecordsInputFormat<T extends SpecificRecord>
        extends CombineFileInputFormat<AvroKey<T>, NullWritable> {
    private static final String FOLDER = "pickup-buffer.input";
    private static final long DEFAULT_SPLIT_BYTES = 256L << 20;

    public static void configure(Job job, Path folder, Schema schema) {
        job.setInputFormatClass(RecordsInputFormat.class);
        Locations.put(job.getConfiguration(), FOLDER, folder);
        AvroJob.setInputKeySchema(job, schema);
        AvroJob.setDataModelClass(job, AvroFiles.CompiledModel.class);
    }

    public static long splitBytes(Configuration conf) {
        return conf.getLong(SPLIT_MAXSIZE, DEFAULT_SPLIT_BYTES);
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        setMaxSplitSize(splitBytes(job.getConfiguration()));
        return super.getSplits(job);
    }

    @Override
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        return AvroFiles.list(Locations.get(job.getConfiguration(), FOLDER), job.getConfiguration());
    }

    @SuppressWarnings("unchecked") // A class literal has no type arguments.
    @Override
    public RecordReader<AvroKey<T>, NullWritable> createRecordReader(InputSplit split, TaskAttemptContext context)
            throws IOException {
        return new CombineFileRecordReader<>(
                (CombineFileSplit) split, context, (Class<PartReader<T>>) (Class<?>) PartReader.class);
    }

    /** Avro's own reader, on one file of a split. Hadoop makes it by reflection. */
    public static final class PartReader<T> extends AvroKeyRecordReader<T> {
        private final FileSplit part;

        public PartReader(CombineFileSplit split, TaskAttemptContext context, Integer index) {
            super(AvroJob.getInputKeySchema(context.getConfiguration()));
            part = new FileSplit(split.getPath(index), split.getOffset(index), split.getLength(index), null);
            PlainJavaSnappy.register();
        }

        @Override
        public void initialize(InputSplit whole, TaskAttemptContext context) throws IOException, InterruptedException {
            super.initialize(part, context);
        }
    }
}
