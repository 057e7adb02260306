package pickupbuffer.jobs.buffers;

import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.avro.Scope;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.records.Figures;
import pickupbuffer.records.Pools;
import pickupbuffer.rules.Pool;
import pickupbuffer.storage.SideOutput;
import pickupbuffer.storage.TaskFiles;

/** Writes each flight's buffer, and the figures of routes and airports beside them. */
public final class BuffersReducer extends Reducer<Text, AvroValue<StoredPool>, AvroKey<Buffer>, NullWritable> {
    private final TaskFiles files;
    private Figures figures;
    private SideOutput<Fallback> fallbacks;

    public BuffersReducer() {
        this(TaskFiles.COMMITTED);
    }

    BuffersReducer(TaskFiles files) {
        this.files = files;
    }

    @Override
    protected void setup(Context context) throws IOException {
        RunSpec spec = Jobs.spec(context.getConfiguration());
        figures = new Figures(Jobs.rules(spec), spec.getRunId());
        fallbacks = new SideOutput<>(files, context, BuffersJob.FALLBACKS);
    }

    @Override
    protected void reduce(Text key, Iterable<AvroValue<StoredPool>> values, Context context)
            throws IOException, InterruptedException {
        Iterator<AvroValue<StoredPool>> pools = values.iterator();
        StoredPool first = pools.next().datum();
        if (first.getScope() == Scope.FLIGHT) {
            context.write(new AvroKey<>(figures.buffer(Pools.decision(first))), NullWritable.get());
            return;
        }
        Pool sum = Pools.pool(first);
        pools.forEachRemaining(pool -> sum.add(Pools.pool(pool.datum())));
        Optional<Fallback> fallback = figures.fallback(first.getScope(), Pools.flight(first), sum);
        if (fallback.isPresent()) {
            fallbacks.write(fallback.get());
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        fallbacks.close();
    }
}
