package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.BitMixer;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.util.Progressable;
import pickupbuffer.records.ByteSource;
import pickupbuffer.rules.Order;

/**
 * Keeps the winning version of each order in one piece, in bounded memory. Pieces are small unless the sample missed
 * a hot flight. Then orders that no longer fit wait on local disk, in slices by id, and are settled a slice at a time.
 */
final class LatestVersions {
    static final long DEFAULT_BYTES = 30L << 20;

    private static final int FIRST_SLOTS = 1 << 14;
    private static final int MOST_SLOTS_REUSED = 1 << 18;

    /** Takes each order once its outcome among its versions is known. */
    interface Sink {
        void won(Order order) throws IOException, InterruptedException;

        void lostVersionOf(Order order);
    }

    private final Sink sink;
    private final long mostBytes;
    private final Progressable task;
    private final OrderStore winners = new OrderStore();
    private final Order incoming = new Order();
    private final Order held = new Order();
    /** Open addressing. A slot holds an order's hash above its place in the list, from 1. */
    private long[] slots = new long[FIRST_SLOTS];

    private int round = 1;
    private SpilledOrders spilled;

    LatestVersions(Sink sink, long mostBytes, Progressable task) {
        this.task = task;
        this.sink = sink;
        this.mostBytes = mostBytes;
    }

    /** Reads a block of orders, and gives their number. */
    long add(ByteSource block) throws IOException, InterruptedException {
        long rows = 0;
        for (; block.hasMore(); rows++) {
            RowCodec.read(block, incoming);
            if (incoming.idLength == 0) {
                sink.won(incoming);
            } else {
                addIncoming();
            }
        }
        return rows;
    }

    /** Hands over the winners, and is then ready for another piece. */
    void finish() throws IOException, InterruptedException {
        for (int place = 0; place < winners.size(); place++) {
            winners.loadWithoutId(place, held);
            sink.won(held);
        }
        winners.clear();
        if (slots.length > MOST_SLOTS_REUSED) {
            slots = new long[FIRST_SLOTS];
        } else {
            Arrays.fill(slots, 0);
        }
        if (spilled != null) {
            settleSpilled();
        }
    }

    private void settleSpilled() throws IOException, InterruptedException {
        try (SpilledOrders waiting = spilled) {
            spilled = null;
            round++;
            for (int slice = 0; slice < SpilledOrders.SLICES; slice++) {
                for (ByteSource block = waiting.nextBlock(slice); block != null; block = waiting.nextBlock(slice)) {
                    add(block);
                }
                finish();
                task.progress();
            }
            round--;
        }
    }

    private void addIncoming() throws IOException {
        // Each round hashes differently from the last and from the salt, which these orders all share.
        long mixed = BitMixer.mix64(incoming.idHash() + round * 0x9E3779B97F4A7C15L);
        int hash = (int) mixed;
        int slot = hash & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            if ((int) (slots[slot] >> 32) == hash && meets((int) slots[slot] - 1)) {
                return;
            }
        }
        if (winners.bytes() < mostBytes) {
            keepIncoming(slot, hash);
        } else {
            spilled = spilled == null ? new SpilledOrders() : spilled;
            spilled.add((int) (mixed >>> 32) & (SpilledOrders.SLICES - 1), incoming);
        }
    }

    /** If the order held there is a version of the incoming one, keeps the better of the two. */
    private boolean meets(int place) {
        winners.load(place, held);
        if (!held.isVersionOf(incoming)) {
            return false;
        }
        if (incoming.supersedes(held)) {
            winners.replace(place, incoming);
        }
        sink.lostVersionOf(incoming);
        return true;
    }

    private void keepIncoming(int slot, int hash) {
        winners.add(incoming);
        slots[slot] = (long) hash << 32 | winners.size();
        if (winners.size() * 2 > slots.length) {
            growSlots();
        }
    }

    private void growSlots() {
        long[] old = slots;
        slots = new long[old.length * 2];
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >> 32) & (slots.length - 1);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }
}
