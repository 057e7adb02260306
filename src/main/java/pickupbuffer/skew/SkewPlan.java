package pickupbuffer.skew;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.Arrays;
import java.util.stream.LongStream;
import pickupbuffer.avro.HeavyKey;
import pickupbuffer.avro.StoredPlan;

/**
 * Cuts the rows into small pieces. A heavy key has pieces of its own, one per salt. Light keys are hashed into
 * bundles, a piece each. The plan changes only where rows go, never a result.
 */
public final class SkewPlan {
    /** The pieces that one key's rows may fall in. They are numbered consecutively. */
    public static final class Pieces {
        public final int first;
        public final int salts;

        private Pieces(int first, int salts) {
            this.first = first;
            this.salts = salts;
        }

        /** Rows with the same hash get the same salt, in every task and on every retry. */
        public int salted(long rowHash) {
            return first + bucket(rowHash, salts);
        }
    }

    private final StoredPlan stored;
    private final Pieces[] bundles;
    private final LongObjectHashMap<Pieces> heavy = new LongObjectHashMap<>();
    private final int pieceCount;

    public SkewPlan(StoredPlan stored) {
        this.stored = stored;
        bundles = new Pieces[stored.getBundleLoads().size()];
        Arrays.setAll(bundles, bundle -> new Pieces(bundle, 1));
        int next = bundles.length;
        for (HeavyKey key : stored.getHeavyKeys()) {
            heavy.put(key.getKey(), new Pieces(next, key.getSalts()));
            next += key.getSalts();
        }
        pieceCount = next;
    }

    public Pieces piecesOf(long key) {
        Pieces own = heavy.get(key);
        return own != null ? own : bundles[bucket(key, bundles.length)];
    }

    public int pieceCount() {
        return pieceCount;
    }

    int bundleCount() {
        return bundles.length;
    }

    /** The estimated load of each piece: the bundles, then the heavy keys' salts. */
    long[] loads() {
        return LongStream.concat(
                        stored.getBundleLoads().stream().mapToLong(Long::longValue),
                        stored.getHeavyKeys().stream()
                                .flatMapToLong(key -> LongStream.generate(() -> key.getLoad() / key.getSalts())
                                        .limit(key.getSalts())))
                .toArray();
    }

    /** Scales the mixed hash's top half onto the range, which is never negative and needs no division. */
    static int bucket(long hash, int buckets) {
        return (int) (((BitMixer.mix64(hash) >>> 32) * buckets) >>> 32);
    }
}
