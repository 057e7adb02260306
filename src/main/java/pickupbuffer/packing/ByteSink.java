package pickupbuffer.packing;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A growing array of bytes, with room made once for each record and not for each byte. */
public final class ByteSink {
    public static final int LONGEST_NUMBER = 10;

    private byte[] bytes;
    private int length;

    public ByteSink(int capacity) {
        bytes = new byte[capacity];
    }

    public byte[] array() {
        return bytes;
    }

    public int length() {
        return length;
    }

    public void clear() {
        length = 0;
    }

    /** Must come before the writes that need the room. */
    public void reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(length + more, bytes.length * 2));
        }
    }

    /** Seven bits to a byte, so small numbers are short. */
    public void writeUnsigned(long number) {
        byte[] out = bytes;
        int at = length;
        long rest = number;
        while ((rest & ~0x7FL) != 0) {
            out[at++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        out[at] = (byte) rest;
        length = at + 1;
    }

    public void writeSigned(long number) {
        writeUnsigned((number << 1) ^ (number >> 63));
    }

    public void write(byte[] source, int from, int count) {
        System.arraycopy(source, from, bytes, length, count);
        length += count;
    }

    public ByteBuffer toBuffer() {
        return ByteBuffer.wrap(bytes, 0, length);
    }
}
