package pickupbuffer.skew;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.SharedFiles;

/**
 * Gives each piece of the plan a reducer, so that all get about the same load. Hashing cannot: it sends a whole key to
 * one reducer, and scatters even small pieces unevenly. Every map task works out the same placement from the plan.
 */
public final class SkewPartitioner<V> extends Partitioner<SaltedKey, V> implements Configurable {
    private static final String PLAN = "plan";

    private Configuration conf;
    private int[] reducerByPiece;

    public static void configure(Job job, Path planFile) throws IOException {
        SharedFiles.share(job, PLAN, planFile);
        job.setPartitionerClass(SkewPartitioner.class);
        job.setMapOutputKeyClass(SaltedKey.class);
        job.setNumReduceTasks(AvroFiles.first(planFile, StoredPlan.class, job.getConfiguration())
                .getReducers());
    }

    /** The plan of the task's job. */
    public static SkewPlan plan(Configuration conf) throws IOException {
        return new SkewPlan(AvroFiles.first(SharedFiles.inTask(conf, PLAN), StoredPlan.class, conf));
    }

    @Override
    public void setConf(Configuration taskConf) {
        conf = taskConf;
        try {
            reducerByPiece = place(plan(conf), conf.getInt(MRJobConfig.NUM_REDUCES, 1));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    @Override
    public int getPartition(SaltedKey key, V value, int reducers) {
        return reducerByPiece[key.piece()];
    }

    /**
     * Pieces go largest first to the least loaded reducer. Bundles are dealt in rounds, one to each reducer: a bundle
     * that the sample missed looks empty but is not, and without rounds all of those would go to the same reducer.
     */
    static int[] place(SkewPlan plan, int reducers) {
        long[] pieceLoads = plan.loads();
        long[] reducerLoads = new long[reducers];
        int[] placement = new int[plan.pieceCount()];
        PriorityQueue<Integer> leastLoaded =
                new PriorityQueue<>(Comparator.<Integer>comparingLong(reducer -> reducerLoads[reducer])
                        .thenComparingInt(reducer -> reducer));
        for (int bundle : largestFirst(pieceLoads, 0, plan.bundleCount())) {
            if (leastLoaded.isEmpty()) {
                IntStream.range(0, reducers).forEach(leastLoaded::add);
            }
            placement[bundle] = leastLoaded.remove();
            reducerLoads[placement[bundle]] += pieceLoads[bundle];
        }
        leastLoaded.clear();
        IntStream.range(0, reducers).forEach(leastLoaded::add);
        for (int piece : largestFirst(pieceLoads, plan.bundleCount(), plan.pieceCount())) {
            placement[piece] = leastLoaded.remove();
            reducerLoads[placement[piece]] += pieceLoads[piece];
            leastLoaded.add(placement[piece]);
        }
        return placement;
    }

    private static List<Integer> largestFirst(long[] loads, int from, int to) {
        return IntStream.range(from, to)
                .boxed()
                .sorted(Comparator.comparingLong(piece -> -loads[piece]))
                .collect(toList());
    }
}
