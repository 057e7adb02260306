package pickupbuffer.common.io;

import java.nio.ByteBuffer;

/** Numbers of seven bits to a byte, as Avro, Parquet and our stored histograms hold them. */
public final class Varints {
    public static final int MAX_BYTES = 10;

    private Varints() {}

    public static void put(ByteBuffer out, long number) {
        long rest = number;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest);
    }

    public static void putSigned(ByteBuffer out, long number) {
        put(out, (number << 1) ^ (number >> 63));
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
