package pickupbuffer.packing;

import java.nio.ByteBuffer;

/** Reads what a {@link ByteSink} wrote. */
public final class ByteSource {
    private final byte[] bytes;
    private final int end;
    private int position;

    public ByteSource(byte[] bytes, int start, int length) {
        this.bytes = bytes;
        position = start;
        end = start + length;
    }

    public ByteSource(ByteBuffer buffer) {
        this(buffer.array(), buffer.arrayOffset() + buffer.position(), buffer.remaining());
    }

    public int position() {
        return position;
    }

    public void seek(int newPosition) {
        position = newPosition;
    }

    public boolean hasMore() {
        return position < end;
    }

    public long readUnsigned() {
        int at = position;
        long number = 0;
        int shift = 0;
        byte next;
        do {
            next = bytes[at++];
            number |= (next & 0x7FL) << shift;
            shift += 7;
        } while (next < 0);
        position = at;
        return number;
    }

    public long readSigned() {
        long folded = readUnsigned();
        return (folded >>> 1) ^ -(folded & 1);
    }

    /** The next bytes, where they lie. */
    public ByteBuffer take(int count) {
        position += count;
        return ByteBuffer.wrap(bytes, position - count, count);
    }
}
