package pickupbuffer.platform;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.Merger;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapred.SpillRecord;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;

/**
 * Merges a reducer's input straight from the map tasks' files, which on one machine are already on its disk. Hadoop's
 * own shuffle first fetches them into memory and writes them out again.
 */
public final class DirectShuffle implements ShuffleConsumerPlugin<Object, Object> {
    private Context<Object, Object> task;

    @Override
    public void init(Context<Object, Object> context) {
        task = context;
    }

    // JobConf gives the key and value classes and the comparator untyped.
    @SuppressWarnings("unchecked")
    @Override
    public RawKeyValueIterator run() throws IOException {
        JobConf job = task.getJobConf();
        FileSystem disk = FileSystem.getLocal(job).getRaw();
        List<Merger.Segment<Object, Object>> segments = new ArrayList<>();
        for (MapOutputFile map : task.getLocalMapFiles().values()) {
            Path file = map.getOutputFile();
            IndexRecord ours = new SpillRecord(file.suffix(".index"), job)
                    .getIndex(task.getReduceId().getTaskID().getId());
            segments.add(
                    new Merger.Segment<>(job, disk, file, ours.startOffset, ours.partLength, task.getCodec(), true));
        }
        task.getCopyPhase().complete();
        return Merger.merge(
                job,
                disk,
                (Class<Object>) job.getMapOutputKeyClass(),
                (Class<Object>) job.getMapOutputValueClass(),
                task.getCodec(),
                segments,
                job.getInt(MRJobConfig.IO_SORT_FACTOR, MRJobConfig.DEFAULT_IO_SORT_FACTOR),
                new Path(task.getReduceId().toString()),
                (RawComparator<Object>) job.getOutputKeyComparator(),
                task.getReporter(),
                true,
                null,
                task.getSpilledRecordsCounter(),
                task.getMergePhase(),
                TaskType.REDUCE);
    }

    @Override
    public void close() {}
}
