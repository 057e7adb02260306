package pickupbuffer.jobs.durations;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.security.TokenCache;
import pickupbuffer.avro.ReadingPlan;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.input.files.InputFiles;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.records.StoredSettings;
import pickupbuffer.rules.Rules;
import pickupbuffer.settings.Settings;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.Locations;
import pickupbuffer.storage.SharedFiles;

/**
 * Cuts large files and gathers small ones into splits of even size. A record is a table's name and a whole part of a
 * file, which the mapper reads itself, so Hadoop's counters and file statistics are not updated for every row.
 */
public final class TablesInputFormat extends InputFormat<Text, FileSplit> {
    private static final long DEFAULT_SPLIT_BYTES = 256L << 20;

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        Settings settings =
                StoredSettings.load(AvroFiles.first(SharedFiles.original(conf, Jobs.SPEC), RunSpec.class, conf)
                        .getSettings());
        ReadingPlan plan = AvroFiles.first(SharedFiles.original(conf, DurationsJob.READING), ReadingPlan.class, conf);
        List<InputSplit> splits = new ArrayList<>();
        for (TableOptions options : TableOptions.of(settings)) {
            InputFiles files = new InputFiles(options, new Rules(settings).periods.window(), conf);
            TokenCache.obtainTokensForNamenodes(
                    job.getCredentials(),
                    options.paths.stream().map(Locations::path).toArray(Path[]::new),
                    conf);
            for (InputSplit split : new Combiner(
                            files, plan, conf.getLong(FileInputFormat.SPLIT_MAXSIZE, DEFAULT_SPLIT_BYTES))
                    .getSplits(job)) {
                splits.add(new TableSplit(options.table, (CombineFileSplit) split));
            }
        }
        return splits;
    }

    @Override
    public RecordReader<Text, FileSplit> createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new PartReader();
    }

    /** Hadoop's own grouping by size, node and rack, over our list of files. */
    private static final class Combiner extends CombineFileInputFormat<Text, FileSplit> {
        private final List<FileStatus> files;
        private final Set<Path> splittable = new HashSet<>();

        Combiner(InputFiles input, ReadingPlan plan, long splitBytes) throws IOException {
            files = input.files();
            setMaxSplitSize(splitBytes);
            Set<String> unsplit = new HashSet<>(plan.getUnsplitFiles());
            for (FileStatus file : files) {
                if (file.getLen() > splitBytes
                        && !unsplit.contains(file.getPath().toString())
                        && input.canSplit(file.getPath())) {
                    splittable.add(file.getPath());
                }
            }
        }

        @Override
        protected List<FileStatus> listStatus(JobContext job) {
            return files;
        }

        @Override
        protected boolean isSplitable(JobContext job, Path file) {
            return splittable.contains(file);
        }

        @Override
        public RecordReader<Text, FileSplit> createRecordReader(InputSplit split, TaskAttemptContext context) {
            return new PartReader();
        }
    }

    private static final class PartReader extends RecordReader<Text, FileSplit> {
        private TableSplit split;
        private int part = -1;

        @Override
        public void initialize(InputSplit parts, TaskAttemptContext context) {
            split = (TableSplit) parts;
        }

        @Override
        public boolean nextKeyValue() {
            return ++part < split.getNumPaths();
        }

        @Override
        public Text getCurrentKey() {
            return new Text(split.table().name());
        }

        @Override
        public FileSplit getCurrentValue() {
            return new FileSplit(split.getPath(part), split.getOffset(part), split.getLength(part), null);
        }

        @Override
        public float getProgress() {
            return Math.max(0, part) / (float) split.getNumPaths();
        }

        @Override
        public void close() {}
    }
}
