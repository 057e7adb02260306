package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.BitMixer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.util.Progressable;
import pickupbuffer.records.ByteSource;
import pickupbuffer.rules.Order;

/**
 * Keeps the winning version of each order in one piece, in bounded memory. Pieces are small unless the sample missed
 * a hot flight. Then orders that no longer fit wait on local disk, in slices by id, and are settled a slice at a time.
 */
final class LatestVersions {
    static final long DEFAULT_BYTES = 48L << 20;

    private static final int BYTES_PER_ORDER = 128;
    private static final int FIRST_SLOTS = 1 << 14;
    private static final long MOST_BYTES_REUSED = 16L << 20;

    /** Takes each order once its outcome among its versions is known. */
    interface Sink {
        void won(Order order) throws IOException, InterruptedException;

        void lost(Order order);
    }

    private final Sink sink;
    private final long mostBytes;
    private final Progressable task;
    /** The winners so far, then objects left from earlier pieces. Reusing them keeps a piece in the cache. */
    private final List<Order> orders = new ArrayList<>();

    /** Open addressing. A slot holds an order's hash above its place in the list, from 1. */
    private long[] slots = new long[FIRST_SLOTS];

    private int winners;
    private long bytesHeld;
    private int round = 1;
    private Order incoming = new Order();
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
        for (int place = 0; place < winners; place++) {
            sink.won(orders.get(place));
        }
        if (bytesHeld > MOST_BYTES_REUSED) {
            slots = new long[FIRST_SLOTS];
            orders.clear();
        } else {
            Arrays.fill(slots, 0);
        }
        winners = 0;
        bytesHeld = 0;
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
            int place = (int) slots[slot] - 1;
            if ((int) (slots[slot] >> 32) == hash && orders.get(place).isVersionOf(incoming)) {
                if (incoming.supersedes(orders.get(place))) {
                    incoming = orders.set(place, incoming);
                }
                sink.lost(incoming);
                return;
            }
        }
        if (bytesHeld < mostBytes) {
            keepIncoming(slot, hash);
        } else {
            spilled = spilled == null ? new SpilledOrders() : spilled;
            spilled.add((int) (mixed >>> 32) & (SpilledOrders.SLICES - 1), incoming);
        }
    }

    private void keepIncoming(int slot, int hash) {
        bytesHeld += BYTES_PER_ORDER + incoming.id.length;
        if (winners == orders.size()) {
            orders.add(new Order());
        }
        incoming = orders.set(winners++, incoming);
        slots[slot] = (long) hash << 32 | winners;
        if (winners * 2 > slots.length) {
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
