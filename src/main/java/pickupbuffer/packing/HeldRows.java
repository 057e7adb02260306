package pickupbuffer.packing;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.util.Arrays;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Versions;

/** Packed versions in memory, chained by id. They lie in flat arrays, because objects missed the cache on each row. */
final class HeldRows {
    private static final int NO_ROW = -1;

    final Words words = new Words();

    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList hashes = new IntArrayList();
    private final IntArrayList firstRows = new IntArrayList();
    private int[] nextRows = {};
    /** Open addressing. A slot holds the first row of an id. */
    private int[] slots = {};

    /** Settles every id, and is then empty. The round must be one whose hash has not yet sorted these rows. */
    void settle(int round, Versions versions, RowsById.Settled settled) throws IOException, InterruptedException {
        chainById(round);
        Order row = new Order();
        for (int id = 0; id < firstRows.size(); id++) {
            int first = firstRows.get(id);
            if (nextRows[first] == NO_ROW) {
                versions.settleAlone(read(first, row));
            } else {
                settleChain(first, row, versions);
            }
            settled.accept(versions);
        }
        words.clear();
    }

    private void settleChain(int first, Order row, Versions versions) {
        versions.clear();
        for (int each = first; each != NO_ROW; each = nextRows[each]) {
            versions.note(read(each, row));
        }
        for (int each = first; each != NO_ROW; each = nextRows[each]) {
            versions.offer(read(each, row));
        }
    }

    private Order read(int number, Order row) {
        words.position = starts.get(number);
        VersionCodec.read(words, row);
        return row;
    }

    private void chainById(int round) {
        starts.elementsCount = 0;
        hashes.elementsCount = 0;
        firstRows.elementsCount = 0;
        while (words.hasMore()) {
            starts.add(words.position);
            hashes.add(VersionCodec.skip(words, round));
        }
        int slotCount = Integer.highestOneBit(starts.size() + 1) * 8;
        if (slots.length < slotCount) {
            slots = new int[slotCount];
            nextRows = new int[slotCount / 4];
        }
        Arrays.fill(slots, 0, slotCount, NO_ROW);
        for (int row = 0; row < starts.size(); row++) {
            int first = VersionCodec.hasId(words, starts.get(row)) ? firstOf(row, slotCount - 1) : row;
            if (first == row) {
                firstRows.add(row);
                nextRows[row] = NO_ROW;
            } else {
                nextRows[row] = nextRows[first];
                nextRows[first] = row;
            }
        }
    }

    /** The first row that has this one's id, which may be itself. */
    private int firstOf(int row, int mask) {
        int slot = hashes.get(row) & mask;
        for (; slots[slot] != NO_ROW; slot = (slot + 1) & mask) {
            int other = slots[slot];
            if (hashes.get(other) == hashes.get(row)
                    && VersionCodec.haveSameId(words, starts.get(row), words, starts.get(other))) {
                return other;
            }
        }
        slots[slot] = row;
        return row;
    }
}
