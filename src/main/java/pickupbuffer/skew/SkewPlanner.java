package pickupbuffer.skew;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import pickupbuffer.avro.HeavyKey;
import pickupbuffer.avro.StoredPlan;

/** Makes a {@link SkewPlan} from the loads that a sample gave each key. Loads are in bytes of input text. */
public final class SkewPlanner {
    /** Pieces of 2% of a reducer's share. Cutting only at a whole share leaves some reducer with nearly two. */
    private static final int PIECES_PER_SHARE = 50;
    /** Enough bundles for each reducer that their sizes can be evened out. */
    private static final int FEWEST_BUNDLES_PER_REDUCER = 16;
    /** A piece of about this much input is settled within the processor's cache. */
    private static final long PIECE_BYTES = 4 << 20;
    /** With more pieces, a mapper's blocks get too small to be worth packing. */
    private static final int MOST_PIECES = 8192;

    private final int reducers;
    private final int bundles;

    public SkewPlanner(int reducers, long inputBytes) {
        this.reducers = reducers;
        long wanted = Math.min(MOST_PIECES, inputBytes / PIECE_BYTES);
        bundles = reducers * (int) Math.max(FEWEST_BUNDLES_PER_REDUCER, wanted / reducers);
    }

    /** The keys with the largest loads, largest first. */
    public static List<Long> heaviest(LongLongHashMap loads, int most) {
        Comparator<Long> lighterFirst =
                Comparator.<Long>comparingLong(loads::get).thenComparing(Comparator.reverseOrder());
        PriorityQueue<Long> kept = new PriorityQueue<>(lighterFirst);
        for (LongLongCursor key : loads) {
            if (kept.size() < most || key.value >= loads.get(kept.element())) {
                kept.add(key.key);
            }
            if (kept.size() > most) {
                kept.remove();
            }
        }
        return kept.stream().sorted(lighterFirst.reversed()).collect(toList());
    }

    /** With no loads nothing is salted or moved, which is plain hash partitioning. */
    public StoredPlan plan(LongLongHashMap loads) {
        long total = Arrays.stream(loads.values().toArray()).sum();
        long forBalance = total / ((long) reducers * PIECES_PER_SHARE);
        long forCache = Math.max(PIECE_BYTES, total / MOST_PIECES);
        long pieceLoad = Math.max(1, reducers == 1 ? forCache : Math.min(forBalance, forCache));
        long[] bundleLoads = new long[bundles];
        List<HeavyKey> heavy = new ArrayList<>();
        for (LongLongCursor key : loads) {
            if (key.value > pieceLoad) {
                heavy.add(new HeavyKey(key.key, (int) ((key.value - 1) / pieceLoad + 1), key.value));
            } else {
                bundleLoads[SkewPlan.bucket(key.key, bundles)] += key.value;
            }
        }
        heavy.sort(Comparator.comparingLong(HeavyKey::getLoad).reversed().thenComparingLong(HeavyKey::getKey));
        return new StoredPlan(reducers, Arrays.stream(bundleLoads).boxed().collect(toList()), heavy);
    }
}
