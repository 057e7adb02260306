package pickupbuffer.common.io;

import java.nio.ByteBuffer;

/** Numbers of seven bits to a byte, as Avro, Parquet and our stored histograms hold them. */
public final class Varints {
    public static final int MAX_BYTES = 10;

    private Varints() {}

    /** Returns where the next number starts. */
    public static int put(byte[] out, int at, long number) {
        int next = at;
        long rest = number;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            out[next++] = (byte) (rest | 0x80);
        }
        out[next] = (byte) rest;
        return next + 1;
    }

    public static int putSigned(byte[] out, int at, long number) {
        return put(out, at, (number << 1) ^ (number >> 63));
    }

    public static long get(ByteBuffer in) {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    public static long getSigned(ByteBuffer in) {
        long zigzag = get(in);
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }
}
