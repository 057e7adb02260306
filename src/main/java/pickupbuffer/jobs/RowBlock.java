package pickupbuffer.jobs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.apache.hadoop.io.Writable;

/**
 * Rows that {@link RowCodec} has packed as 64-bit words, with a read position. Hadoop sorts a few thousand blocks much
 * faster than millions of rows, and that sort is otherwise the largest cost of a job.
 */
public abstract class RowBlock implements Writable {
    static final int MAX_ROW_WORDS = 16;

    protected long[] words = new long[MAX_ROW_WORDS];
    protected int start;
    protected int end;
    protected int position;
    ByteBuffer scratch = ByteBuffer.allocate(0);

    public final boolean hasNext() {
        return position < end;
    }

    public final void clear() {
        end = start;
        position = start;
    }

    /** Copies the next row, still packed, to the end of another block. It stays unread in this one. */
    public final void copyNextTo(RowBlock other) {
        copyRowTo(position, other);
    }

    /** The same for the row that starts at this word. */
    public final void copyRowTo(int at, RowBlock other) {
        int length = lengthOfRowAt(at);
        other.makeRoomForRow();
        System.arraycopy(words, at, other.words, other.end, length);
        other.end += length;
    }

    public final void skip() {
        position += lengthOfRowAt(position);
    }

    public final void moveNextTo(RowBlock other) {
        copyNextTo(other);
        skip();
    }

    /** The buffer is used again by the next call. */
    public final ByteBuffer toBytes() {
        asWords(scratchFor(end - start)).put(words, start, end - start);
        return scratch;
    }

    public final void load(ByteBuffer bytes) {
        start = 0;
        position = 0;
        end = bytes.remaining() / Long.BYTES;
        words = words.length < end ? new long[end] : words;
        asWords(bytes).get(words, 0, end);
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray") // The buffer starts where its array does.
    public final void write(DataOutput out) throws IOException {
        out.writeInt(end - start);
        out.write(toBytes().array(), 0, scratch.limit());
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray")
    public final void readFields(DataInput in) throws IOException {
        ByteBuffer bytes = scratchFor(in.readInt());
        in.readFully(bytes.array(), 0, bytes.limit());
        load(bytes);
    }

    protected abstract int lengthOfRowAt(int at);

    /** A block of a {@link BlockPacker} always has room, and so stays in the array that it shares with the others. */
    protected final void makeRoomForRow() {
        if (end + MAX_ROW_WORDS > words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
    }

    private ByteBuffer scratchFor(int wordCount) {
        int bytes = wordCount * Long.BYTES;
        scratch = scratch.capacity() < bytes ? ByteBuffer.allocate(bytes) : scratch;
        scratch.clear().limit(bytes);
        return scratch;
    }

    private static LongBuffer asWords(ByteBuffer bytes) {
        return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    }
}
