package pickupbuffer.jobs.durations;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import pickupbuffer.avro.KeyGroup;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.jobs.FlightSlots;

/**
 * Makes a {@link SkewPlan} from the exact count of each key, which is one of the {@link FlightSlots}. It fills the
 * reducers one after another, each with an equal share of the rows. A group that does not fit in the current reducer
 * gets a further salt for the next one.
 */
public final class SkewPlanner {
    /** A key with over 2% of a reducer's share is planned alone, so that its neighbours are not salted with it. */
    private static final int HEAVY_KEYS_PER_SHARE = 50;

    private static final int MIN_BUCKETS_PER_REDUCER = 16;
    /** The totals of about this many rows stay in the processor's cache. */
    private static final long ROWS_PER_BUCKET = 30_000;
    /** With more buckets, a mapper's blocks get too small to be worth packing. */
    private static final int MAX_BUCKETS = 8192;

    private final int reducers;
    private final long[] rowsBySlot;
    private final long total;
    private final int buckets;

    public SkewPlanner(int reducers, long[] rowsBySlot) {
        this.reducers = reducers;
        this.rowsBySlot = rowsBySlot;
        total = Arrays.stream(rowsBySlot).sum();
        long wanted = Math.min(MAX_BUCKETS, total / ROWS_PER_BUCKET);
        buckets = reducers * (int) Math.max(MIN_BUCKETS_PER_REDUCER, wanted / reducers);
    }

    /** Buckets and heavy keys are shared out separately, because a light key's rows take longer to add up. */
    public StoredPlan salted() {
        long heavyFrom = total / ((long) reducers * HEAVY_KEYS_PER_SHARE);
        long[] bucketRows = new long[buckets];
        LongArrayList heavy = new LongArrayList();
        for (int slot = 0; slot < rowsBySlot.length; slot++) {
            if (rowsBySlot[slot] > heavyFrom) {
                heavy.add(slot);
            } else {
                bucketRows[SkewPlan.bucketOf(slot, buckets)] += rowsBySlot[slot];
            }
        }
        long[] heavyKeys = heavy.toArray();
        long[] heavyRows =
                Arrays.stream(heavyKeys).map(slot -> rowsBySlot[(int) slot]).toArray();
        return new StoredPlan(
                reducers, fill(LongStream.range(0, buckets).toArray(), bucketRows), fill(heavyKeys, heavyRows));
    }

    /** Plain hash partitioning. */
    public StoredPlan unsalted() {
        List<KeyGroup> groups = IntStream.range(0, buckets)
                .mapToObj(bucket -> new KeyGroup((long) bucket, bucket % reducers, Arrays.asList(0L)))
                .collect(toList());
        return new StoredPlan(reducers, groups, Collections.emptyList());
    }

    private List<KeyGroup> fill(long[] keys, long[] groupRows) {
        long all = Arrays.stream(groupRows).sum();
        List<KeyGroup> groups = new ArrayList<>();
        long filled = 0;
        int reducer = 0;
        for (int group = 0; group < keys.length; group++) {
            while (reducer < reducers - 1 && filled == all * (reducer + 1) / reducers) {
                reducer++;
            }
            List<Long> salts = new ArrayList<>();
            groups.add(new KeyGroup(keys[group], reducer, salts));
            long end = filled + groupRows[group];
            for (; end > all * (reducer + 1) / reducers; reducer++) {
                salts.add(all * (reducer + 1) / reducers - filled);
                filled = all * (reducer + 1) / reducers;
            }
            salts.add(end - filled);
            filled = end;
        }
        return groups;
    }
}
