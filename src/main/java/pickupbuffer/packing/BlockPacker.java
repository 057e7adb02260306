package pickupbuffer.packing;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/**
 * Gathers each slot's rows into blocks, under a memory cap. Hadoop then sorts a few thousand blocks in place of
 * millions of rows, and that sort is otherwise the largest cost of a job.
 */
public final class BlockPacker {
    static final int MOST_WORDS_HELD = 4 << 20;
    private static final int BLOCK_WORDS = 2040;

    /** Takes a block, whose bytes are used again afterwards. */
    public interface Sink {
        void write(int slot, ByteBuffer block) throws IOException, InterruptedException;
    }

    private final Sink sink;
    private final int slotWords;
    /** Each slot has a stretch of this one array, so that a row misses the cache once at most. */
    private final Words blocks;

    private final int[] ends;
    private final ByteBuffer bytes;
    private int openSlot;

    public BlockPacker(int slots, Sink sink) {
        this.sink = sink;
        slotWords = Math.max(VersionCodec.MOST_WORDS, Math.min(BLOCK_WORDS, MOST_WORDS_HELD / slots));
        blocks = new Words(slots * slotWords);
        ends = IntStream.range(0, slots).map(slot -> slot * slotWords).toArray();
        bytes = ByteBuffer.allocate(slotWords * Long.BYTES);
    }

    /** Where to write one row. {@link #finishRow} must follow. */
    public Words startRow(int slot) {
        openSlot = slot;
        blocks.size = ends[slot];
        return blocks;
    }

    public void finishRow() throws IOException, InterruptedException {
        ends[openSlot] = blocks.size;
        if (blocks.size + VersionCodec.MOST_WORDS > (openSlot + 1) * slotWords) {
            send(openSlot);
        }
    }

    public void flush() throws IOException, InterruptedException {
        for (int slot = 0; slot < ends.length; slot++) {
            if (ends[slot] > slot * slotWords) {
                send(slot);
            }
        }
    }

    private void send(int slot) throws IOException, InterruptedException {
        sink.write(slot, blocks.toBytes(slot * slotWords, ends[slot], bytes));
        ends[slot] = slot * slotWords;
    }
}
