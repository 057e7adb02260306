package pickupbuffer.jobs.orders;

import java.util.Arrays;

/** The first row of each id in a bucket, still packed, and a hash table to find it by. It uses linear probing. */
final class FirstRows {
    static final int NOT_FOUND = -1;

    /**
     * A slot's low bits say where its row starts, plus one. They suffice for {@link Deduplicator#MAX_IDS_HELD} rows.
     * Its high bits are those of the id's hash, so that a probe seldom has to look at another id's row.
     */
    private static final int START_BITS = 23;

    private static final int START_MASK = (1 << START_BITS) - 1;
    private static final int FREE = 0;
    /** With more slots in use, too many probes take a second step. */
    private static final int SLOTS_PER_ID = 3;

    /** In the order that they were added. */
    final VersionBlock rows = new VersionBlock();

    private int[] slots = new int[1024];
    private int size;
    private int seed;

    /** Empties the table. The seed must differ from the one that partitioned the next rows. */
    void start(int hashSeed) {
        seed = hashSeed;
        size = 0;
        rows.clear();
        Arrays.fill(slots, FREE);
    }

    int size() {
        return size;
    }

    /** Must come before the rows of this block are added. */
    void makeRoomFor(VersionBlock block) {
        int slotsNeeded = SLOTS_PER_ID * (size + block.maxRows());
        if (slotsNeeded > slots.length) {
            slots = new int[Integer.highestOneBit(slotsNeeded) * 2];
            for (int start = 0; start < rows.end(); start = rows.after(start)) {
                int hash = rows.hashOfIdAt(start, seed);
                slots[slotOf(rows, start, hash)] = entry(hash, start);
            }
        }
    }

    /**
     * Where the first row with the same id as the block's row starts in {@link #rows}, or {@link #NOT_FOUND}. The row
     * of a new id is added, if that is allowed.
     */
    int findOrAdd(VersionBlock block, int at, boolean mayAdd) {
        int hash = block.hashOfIdAt(at, seed);
        int slot = slotOf(block, at, hash);
        int found = startIn(slots[slot]);
        if (found == NOT_FOUND && mayAdd) {
            slots[slot] = entry(hash, rows.end());
            block.copyRowTo(at, rows);
            size++;
        }
        return found;
    }

    /** The slot that has this row's id, or else the free one that would take it. */
    private int slotOf(VersionBlock block, int at, int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (int entry = slots[slot]; entry != FREE; entry = slots[slot]) {
            if ((entry ^ hash) >>> START_BITS == 0 && block.hasSameId(at, rows, startIn(entry))) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static int entry(int hash, int start) {
        return (hash & ~START_MASK) | (start + 1);
    }

    private static int startIn(int entry) {
        return (entry & START_MASK) - 1;
    }
}
