package pickupbuffer.jobs.orders;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.security.TokenCache;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.avro.PlannedSplit;
import pickupbuffer.avro.PlannedTable;
import pickupbuffer.avro.ScanPlan;
import pickupbuffer.common.io.Locations;
import pickupbuffer.input.formats.ScanPlans;
import pickupbuffer.jobs.RecordsInputFormat;
import pickupbuffer.output.AvroFiles;

/** Cuts the plan's large files, and combines its small ones, into splits of even size. A record is a part of a file. */
public final class PlanInputFormat extends CombineFileInputFormat<AvroKey<PlannedPart>, NullWritable> {
    private static final String PLAN = "pickup-buffer.scan-plan";

    /** The files of the table that is being split. */
    private final Map<Path, PlannedFile> files = new LinkedHashMap<>();

    static void configure(Job job, ScanPlan plan, Path planFile) throws IOException {
        AvroFiles.write(planFile, plan, job.getConfiguration());
        Locations.put(job.getConfiguration(), PLAN, planFile);
        job.setInputFormatClass(PlanInputFormat.class);
    }

    /** Hadoop groups each table's files by size, node and rack. */
    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        setMaxSplitSize(RecordsInputFormat.splitBytes(conf));
        List<InputSplit> splits = new ArrayList<>();
        ScanPlan plan = AvroFiles.first(Locations.get(conf, PLAN), ScanPlan.class, conf);
        for (PlannedTable table : plan.getTables()) {
            files.clear();
            table.getFiles().forEach(file -> files.put(ScanPlans.path(file), file));
            TokenCache.obtainTokensForNamenodes(
                    job.getCredentials(), files.keySet().toArray(new Path[0]), conf);
            for (InputSplit split : super.getSplits(job)) {
                splits.add(new PlanSplit((CombineFileSplit) split, table, files));
            }
        }
        return splits;
    }

    @Override
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
        List<FileStatus> statuses = new ArrayList<>();
        for (PlannedFile file : files.values()) {
            statuses.add(ScanPlans.requireUnchanged(file, job.getConfiguration()));
        }
        return statuses;
    }

    @Override
    protected boolean isSplitable(JobContext job, Path file) {
        return files.get(file).getSplittable();
    }

    @Override
    public RecordReader<AvroKey<PlannedPart>, NullWritable> createRecordReader(
            InputSplit split, TaskAttemptContext context) {
        return new PartReader();
    }

    /** Carries all that the plan says of its parts, so that a task never reads the whole plan. */
    public static final class PlanSplit extends CombineFileSplit {
        private PlannedSplit planned = new PlannedSplit(new ArrayList<>());

        /** Hadoop calls this by reflection, before {@link #readFields}. */
        public PlanSplit() {}

        PlanSplit(CombineFileSplit combined, PlannedTable table, Map<Path, PlannedFile> files) throws IOException {
            super(combined);
            for (int i = 0; i < getNumPaths(); i++) {
                PlannedFile file = files.get(getPath(i));
                planned.getParts().add(ScanPlans.part(table, file, getOffset(i), getOffset(i) + getLength(i)));
            }
        }

        @Override
        @SuppressWarnings("ByteBufferBackingArray") // Avro gives a whole array.
        public void write(DataOutput out) throws IOException {
            super.write(out);
            WritableUtils.writeCompressedByteArray(out, planned.toByteBuffer().array());
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            super.readFields(in);
            planned = PlannedSplit.fromByteBuffer(ByteBuffer.wrap(WritableUtils.readCompressedByteArray(in)));
        }
    }

    private static final class PartReader extends RecordReader<AvroKey<PlannedPart>, NullWritable> {
        private List<PlannedPart> parts;
        private int current = -1;

        @Override
        public void initialize(InputSplit split, TaskAttemptContext context) {
            parts = ((PlanSplit) split).planned.getParts();
        }

        @Override
        public boolean nextKeyValue() {
            return ++current < parts.size();
        }

        @Override
        public AvroKey<PlannedPart> getCurrentKey() {
            return new AvroKey<>(parts.get(current));
        }

        @Override
        public NullWritable getCurrentValue() {
            return NullWritable.get();
        }

        @Override
        public float getProgress() {
            return (float) Math.max(0, current) / (float) parts.size();
        }

        @Override
        public void close() {}
    }
}
