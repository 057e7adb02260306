package pickupbuffer.output.records;

import java.nio.ByteBuffer;
import pickupbuffer.common.io.Varints;
import pickupbuffer.rules.Histogram;

/**
 * A histogram as varints: for each value, the step from the one before, and then its count. Avro holds these as opaque
 * bytes, so a mapper passes them on without decoding them.
 */
public final class HistogramBytes {
    private HistogramBytes() {}

    public static ByteBuffer encode(Histogram histogram) {
        byte[] out = new byte[histogram.size() * Varints.MAX_BYTES];
        return ByteBuffer.wrap(out, 0, put(out, 0, histogram));
    }

    /** Returns where the bytes end. */
    public static int put(byte[] out, int start, Histogram histogram) {
        int at = start;
        long previous = 0;
        for (int i = 0; i < histogram.size(); i++) {
            at = Varints.putSigned(out, at, histogram.valueAt(i) - previous);
            at = Varints.put(out, at, histogram.countAt(i));
            previous = histogram.valueAt(i);
        }
        return at;
    }

    public static Histogram decode(ByteBuffer bytes) {
        Histogram histogram = new Histogram();
        decodeInto(histogram, bytes);
        return histogram;
    }

    /** Adds to what the histogram has. */
    public static void decodeInto(Histogram histogram, ByteBuffer bytes) {
        // A value and its count take at least two bytes.
        get(bytes.duplicate(), bytes.remaining() / 2, histogram);
    }

    /** Adds the next values to the histogram: this many, or as many as there are. */
    public static void get(ByteBuffer in, int maxValues, Histogram histogram) {
        histogram.reserve(maxValues);
        int value = 0;
        for (int i = 0; i < maxValues && in.hasRemaining(); i++) {
            value += (int) Varints.getSigned(in);
            histogram.add(value, Varints.get(in));
        }
    }
}
