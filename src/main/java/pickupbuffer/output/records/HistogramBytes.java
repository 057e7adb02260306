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
        ByteBuffer out = ByteBuffer.allocate(histogram.size() * Varints.MAX_BYTES);
        long previous = 0;
        for (int i = 0; i < histogram.size(); i++) {
            Varints.putSigned(out, histogram.valueAt(i) - previous);
            Varints.put(out, histogram.countAt(i));
            previous = histogram.valueAt(i);
        }
        out.flip();
        return out;
    }

    public static Histogram decode(ByteBuffer bytes) {
        Histogram histogram = new Histogram();
        decodeInto(histogram, bytes);
        return histogram;
    }

    /** Adds to what the histogram has. */
    public static void decodeInto(Histogram histogram, ByteBuffer bytes) {
        histogram.reserve(bytes.remaining() / 2);
        ByteBuffer in = bytes.duplicate();
        int value = 0;
        while (in.hasRemaining()) {
            value += (int) Varints.getSigned(in);
            histogram.add(value, Varints.get(in));
        }
    }
}
