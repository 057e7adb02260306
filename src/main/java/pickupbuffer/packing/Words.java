package pickupbuffer.packing;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * Packed rows, as a growing list of 64-bit words with a place from which it is read. A word is read or written in one
 * step, where a number of varying length makes the processor guess at each byte.
 */
public final class Words {
    long[] array;
    int size;
    int position;

    public Words() {
        this(64);
    }

    Words(int capacity) {
        array = new long[capacity];
    }

    /** Holds this block in place of what it held. */
    public Words load(ByteBuffer block) {
        clear();
        append(block);
        return this;
    }

    public boolean hasMore() {
        return position < size;
    }

    public int position() {
        return position;
    }

    /** Copies what has been read since an earlier position. */
    public void copySince(int start, Words out) {
        for (int at = start; at < position; at++) {
            out.add(array[at]);
        }
    }

    void clear() {
        size = 0;
        position = 0;
    }

    long next() {
        return array[position++];
    }

    /** There must be room, as {@link BlockPacker#startRow} makes it. */
    void add(long word) {
        array[size++] = word;
    }

    void append(ByteBuffer block) {
        int more = block.remaining() / Long.BYTES;
        if (size + more > array.length) {
            array = Arrays.copyOf(array, Math.max(size + more, array.length * 2));
        }
        wordsOf(block).get(array, size, more);
        size += more;
    }

    /** Copies some words to the start of the buffer, and ends it after them. */
    ByteBuffer toBytes(int from, int to, ByteBuffer buffer) {
        buffer.clear();
        wordsOf(buffer).put(array, from, to - from);
        buffer.limit((to - from) * Long.BYTES);
        return buffer;
    }

    private static LongBuffer wordsOf(ByteBuffer bytes) {
        return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    }
}
