package pickupbuffer.jobs;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Fills one block for each of a list of keys, and writes a block when it is full. The blocks share a memory cap. */
public final class BlockPacker<K, B extends RowBlock> {
    static final int MAX_WORDS_HELD = 4 << 20;
    private static final int MAX_BLOCK_WORDS = 2040;

    /** Takes a full block, which is then used again. */
    public interface Sink<K, B> {
        void write(K key, B block) throws IOException, InterruptedException;
    }

    private final List<K> keys;
    private final List<B> blocks;
    private final Sink<K, B> sink;
    private final int blockWords;
    private boolean allocated;

    public BlockPacker(List<K> keys, Supplier<B> newBlock, Sink<K, B> sink) {
        this.keys = keys;
        this.sink = sink;
        blocks = Stream.generate(newBlock).limit(keys.size()).collect(toList());
        blockWords = Math.max(RowBlock.MAX_ROW_WORDS, Math.min(MAX_BLOCK_WORDS, MAX_WORDS_HELD / keys.size()));
    }

    /** The block of the key at this index, with room for one more row. */
    public B blockAt(int index) throws IOException, InterruptedException {
        if (!allocated) {
            allocate();
        }
        B block = blocks.get(index);
        if (block.end - block.start + RowBlock.MAX_ROW_WORDS > blockWords) {
            write(index);
        }
        return block;
    }

    public void flush() throws IOException, InterruptedException {
        for (int index = 0; index < blocks.size(); index++) {
            write(index);
        }
    }

    /** All the blocks lie in one array, so that adding a row misses the processor's cache once at most. */
    private void allocate() {
        long[] words = new long[blocks.size() * blockWords];
        ByteBuffer scratch = ByteBuffer.allocate(blockWords * Long.BYTES);
        for (int index = 0; index < blocks.size(); index++) {
            RowBlock block = blocks.get(index);
            block.words = words;
            block.scratch = scratch;
            block.start = index * blockWords;
            block.clear();
        }
        allocated = true;
    }

    private void write(int index) throws IOException, InterruptedException {
        if (blocks.get(index).hasNext()) {
            sink.write(keys.get(index), blocks.get(index));
            blocks.get(index).clear();
        }
    }
}
