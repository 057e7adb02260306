package pickupbuffer.jobs.orders;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import pickupbuffer.common.io.SpilledBlocks;
import pickupbuffer.jobs.BlockPacker;
import pickupbuffer.rules.Version;
import pickupbuffer.rules.Versions;

/**
 * Groups a bucket's rows by id, in a hash table. A bucket nearly always fits. If not, the ids that find the table full
 * are spilled to local disk in slices, and each slice is deduplicated in turn.
 */
final class Deduplicator {
    static final int MAX_IDS_HELD = 1 << 18;
    private static final int SLICES = 64;
    private static final List<Integer> SLICE_KEYS =
            IntStream.range(0, SLICES).boxed().collect(toList());

    /** Takes all the versions of one id, or a row that has no id. */
    interface Output {
        void write(Versions versions, boolean hasId) throws IOException, InterruptedException;
    }

    private final int maxIds;
    private final Output output;
    private final Runnable heartbeat;
    private final Version row = new Version();
    private final Versions single = new Versions();

    /** The first row of each id stays packed. Most ids have no second one, and so never need an object. */
    private final VersionBlock firstRows = new VersionBlock();

    /** For each id, where its first row starts in {@link #firstRows}. */
    private final IntArrayList starts = new IntArrayList();

    /** For each id, its versions, or null while it has only one row. */
    private final List<Versions> repeated = new ArrayList<>();

    /** From an id's hash to its index in the two lists. Collisions are resolved by linear probing on the hash. */
    private final IntIntHashMap indexByHash = new IntIntHashMap(1024, 0.3);

    long spilledRows;

    Deduplicator(int maxIds, Output output, Runnable heartbeat) {
        this.maxIds = maxIds;
        this.output = output;
        this.heartbeat = heartbeat;
    }

    /** The seed must differ from the one that partitioned these rows. */
    void deduplicate(Iterator<VersionBlock> blocks, int seed) throws IOException, InterruptedException {
        try (SpilledBlocks disk = new SpilledBlocks()) {
            BlockPacker<Integer, VersionBlock> overflow = new BlockPacker<>(
                    SLICE_KEYS, VersionBlock::new, (slice, block) -> disk.write(slice, block.toBytes()));
            while (blocks.hasNext()) {
                heartbeat.run();
                for (VersionBlock block = blocks.next(); block.hasNext(); ) {
                    addNext(block, seed, overflow);
                }
            }
            overflow.flush();
            drain();
            for (int slice : disk.usedSlices()) {
                deduplicate(disk.read(slice).map(Deduplicator::load).iterator(), seed + 1);
            }
        }
    }

    private void addNext(VersionBlock block, int seed, BlockPacker<Integer, VersionBlock> overflow)
            throws IOException, InterruptedException {
        if (!block.nextHasId()) {
            output.write(alone(block.next(row)), false);
            return;
        }
        int hash = block.hashOfNextId(seed);
        int slot = indexByHash.indexOf(hash);
        while (indexByHash.indexExists(slot)) {
            int id = indexByHash.indexGet(slot);
            if (block.nextHasSameId(firstRows, starts.get(id))) {
                versionsOf(id).add(block.next(row));
                return;
            }
            hash++;
            slot = indexByHash.indexOf(hash);
        }
        if (starts.size() == maxIds) {
            block.moveNextTo(overflow.blockAt(Math.floorMod(hash, SLICES)));
            spilledRows++;
            return;
        }
        indexByHash.indexInsert(slot, hash, starts.size());
        starts.add(firstRows.end());
        repeated.add(null);
        block.moveNextTo(firstRows);
    }

    private Versions versionsOf(int id) {
        if (repeated.get(id) == null) {
            repeated.set(id, new Versions());
            repeated.get(id).add(firstRows.rowAt(starts.get(id), row));
        }
        return repeated.get(id);
    }

    private void drain() throws IOException, InterruptedException {
        for (int id = 0; id < starts.size(); id++) {
            Versions versions = repeated.get(id);
            output.write(versions != null ? versions : alone(firstRows.rowAt(starts.get(id), row)), true);
        }
        firstRows.clear();
        starts.clear();
        repeated.clear();
        indexByHash.clear();
    }

    private Versions alone(Version onlyRow) {
        single.clear();
        single.add(onlyRow);
        return single;
    }

    private static VersionBlock load(ByteBuffer bytes) {
        VersionBlock block = new VersionBlock();
        block.load(bytes);
        return block;
    }
}
