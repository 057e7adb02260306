package pickupbuffer.jobs.orders;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import pickupbuffer.common.io.SpilledBlocks;
import pickupbuffer.jobs.BlockPacker;
import pickupbuffer.rules.Order;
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
    private static final int FREE = -1;

    /** Takes all the versions of one id, or a row that has no id. */
    interface Output {
        void write(Versions versions, boolean hasId) throws IOException, InterruptedException;
    }

    private final int maxIds;
    private final Output output;
    private final Runnable heartbeat;
    private final Order row = new Order();
    private final Versions single = new Versions();

    /** The first row of each id stays packed. Most ids have no second one, and so never need an object. */
    private final VersionBlock firstRows = new VersionBlock();

    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList hashes = new IntArrayList();
    private final List<Versions> repeated = new ArrayList<>();

    /** Open addressing. A slot holds an index into the three lists. */
    private int[] slots = {};

    long spilledRows;

    Deduplicator(int maxIds, Output output, Runnable heartbeat) {
        this.maxIds = maxIds;
        this.output = output;
        this.heartbeat = heartbeat;
        rehash(1024);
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
        int slot = hash & (slots.length - 1);
        for (int id = slots[slot]; id != FREE; id = slots[slot]) {
            if (hashes.get(id) == hash && block.nextHasSameId(firstRows, starts.get(id))) {
                versionsOf(id).add(block.next(row));
                return;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        if (starts.size() == maxIds) {
            block.moveNextTo(overflow.blockAt(hash % SLICES));
            spilledRows++;
            return;
        }
        slots[slot] = starts.size();
        starts.add(firstRows.end());
        hashes.add(hash);
        repeated.add(null);
        block.moveNextTo(firstRows);
        if (starts.size() * 4 > slots.length) {
            rehash(slots.length * 2);
        }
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
        hashes.clear();
        repeated.clear();
        Arrays.fill(slots, FREE);
    }

    private void rehash(int slotCount) {
        slots = new int[slotCount];
        Arrays.fill(slots, FREE);
        for (int id = 0; id < hashes.size(); id++) {
            int slot = hashes.get(id) & (slotCount - 1);
            while (slots[slot] != FREE) {
                slot = (slot + 1) & (slotCount - 1);
            }
            slots[slot] = id;
        }
    }

    private Versions alone(Order onlyRow) {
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
