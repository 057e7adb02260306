package pickupbuffer.jobs.orders;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import pickupbuffer.common.io.SpilledBlocks;
import pickupbuffer.jobs.BlockPacker;
import pickupbuffer.rules.Version;
import pickupbuffer.rules.Versions;

/**
 * Groups a bucket's rows by id, in a hash table. A bucket nearly always fits. If not, the ids that find the table full
 * go to {@link SpilledBlocks} in slices, and each slice is deduplicated in turn.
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
    private final FirstRows firstRows = new FirstRows();

    /** The ids that have several rows, by where their first one starts. */
    private final IntObjectHashMap<Versions> repeated = new IntObjectHashMap<>();

    long spilledRows;

    Deduplicator(int maxIds, Output output, Runnable heartbeat) {
        this.maxIds = Math.min(maxIds, MAX_IDS_HELD);
        this.output = output;
        this.heartbeat = heartbeat;
    }

    /** The seed must differ from the one that partitioned these rows. */
    void deduplicate(Iterator<VersionBlock> blocks, int seed) throws IOException, InterruptedException {
        try (SpilledBlocks disk = new SpilledBlocks()) {
            BlockPacker<Integer, VersionBlock> overflow = new BlockPacker<>(
                    SLICE_KEYS, VersionBlock::new, (slice, block) -> disk.write(slice, block.toBytes()));
            firstRows.start(seed);
            while (blocks.hasNext()) {
                heartbeat.run();
                add(blocks.next(), seed, overflow);
            }
            overflow.flush();
            drain();
            for (int slice : disk.usedSlices()) {
                deduplicate(disk.read(slice).map(Deduplicator::load).iterator(), seed + 1);
            }
        }
    }

    private void add(VersionBlock block, int seed, BlockPacker<Integer, VersionBlock> overflow)
            throws IOException, InterruptedException {
        firstRows.makeRoomFor(block);
        for (int at = block.position(); at < block.end(); at = block.after(at)) {
            if (!block.hasIdAt(at)) {
                output.write(alone(block.rowAt(at, row)), false);
                continue;
            }
            boolean hasRoom = firstRows.size() < maxIds;
            int first = firstRows.findOrAdd(block, at, hasRoom);
            if (first != FirstRows.NOT_FOUND) {
                versionsOf(first).add(block.rowAt(at, row));
            } else if (!hasRoom) {
                block.copyRowTo(at, overflow.blockAt(block.hashOfIdAt(at, seed) % SLICES));
                spilledRows++;
            }
        }
    }

    private Versions versionsOf(int first) {
        Versions versions = repeated.get(first);
        if (versions == null) {
            versions = new Versions();
            versions.add(firstRows.rows.rowAt(first, row));
            repeated.put(first, versions);
        }
        return versions;
    }

    private void drain() throws IOException, InterruptedException {
        VersionBlock rows = firstRows.rows;
        for (int at = 0; at < rows.end(); at = rows.after(at)) {
            Versions several = repeated.get(at);
            output.write(several != null ? several : alone(rows.rowAt(at, row)), true);
        }
        repeated.clear();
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
