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
        int at = 0;
        long previous = 0;
        for (int i = 0; i < histogram.size(); i++) {
            at = Varints.putSigned(out, at, histogram.valueAt(i) - previous);
            at = Varints.put(out, at, histogram.countAt(i));
            previous = histogram.valueAt(i);
        }
        return ByteBuffer.wrap(out, 0, at);
    }

    public static Histogram decode(ByteBuffer bytes) {
        Histogram histogram = new Histogram();
        decodeInto(histogram, bytes);
        return histogram;
    }

    /** Adds to what the histogram has. */
    public static void decodeInto(Histogram histogram, ByteBuffer bytes) {
        ByteBuffer in = bytes.duplicate();
        // A value and its count take at least two bytes.
        histogram.reserve(in.remaining() / 2);
        int value = 0;
        while (in.hasRemaining()) {
            value += (int) Varints.getSigned(in);
            histogram.add(value, Varints.get(in));
        }
    }
}
