package pickupbuffer.hadoop;

import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.FsInput;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.specific.SpecificDatumReader;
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

/** The Avro files of one folder, whose name is never taken for a glob. Small files share a task. */
public final class RecordsInputFormat<T extends SpecificRecord>
        extends CombineFileInputFormat<AvroKey<T>, NullWritable> {
    private static final String FOLDER = "pickup-buffer.input";
    private static final long DEFAULT_SPLIT_BYTES = 256L << 20;

    public static void configure(Job job, Path folder, Schema schema) {
        job.setInputFormatClass(RecordsInputFormat.class);
        Locations.put(job.getConfiguration(), FOLDER, folder);
        AvroJob.setInputKeySchema(job, schema);
        AvroJob.setDataModelClass(job, CompiledModel.class);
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

    /** Reads one file of a split. A mapper may keep its records. Hadoop makes it by reflection. */
    public static final class PartReader<T> extends RecordReader<AvroKey<T>, NullWritable> {
        private final DataFileReader<T> records;
        private final long start;
        private final long end;
        private final AvroKey<T> current = new AvroKey<>();

        public PartReader(CombineFileSplit split, TaskAttemptContext context, Integer part) throws IOException {
            Configuration conf = context.getConfiguration();
            PlainJavaSnappy.register();
            records = new DataFileReader<>(
                    new FsInput(split.getPath(part), conf),
                    new SpecificDatumReader<>(null, AvroJob.getInputKeySchema(conf), CompiledModel.INSTANCE));
            start = split.getOffset(part);
            end = start + split.getLength(part);
        }

        @Override
        public void initialize(InputSplit whole, TaskAttemptContext context) throws IOException {
            records.sync(start);
        }

        @Override
        public boolean nextKeyValue() throws IOException {
            boolean more = records.hasNext() && !records.pastSync(end);
            current.datum(more ? records.next(null) : null);
            return more;
        }

        @Override
        public AvroKey<T> getCurrentKey() {
            return current;
        }

        @Override
        public NullWritable getCurrentValue() {
            return NullWritable.get();
        }

        @Override
        public float getProgress() {
            return Math.min(1, (float) (records.previousSync() - start) / (float) Math.max(1, end - start));
        }

        @Override
        public void close() throws IOException {
            records.close();
        }
    }
}
