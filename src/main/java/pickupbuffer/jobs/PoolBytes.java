package pickupbuffer.jobs;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import pickupbuffer.common.io.Varints;
import pickupbuffer.output.records.HistogramBytes;
import pickupbuffer.rules.Histogram;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Tally;

/**
 * A pool as one run of varints, which the buffers job's mapper passes on without decoding. Each period has its five
 * sums, and then its four histograms, each as its number of values and its {@link HistogramBytes}.
 */
final class PoolBytes {
    private static final int SUMS = 5;

    private PoolBytes() {}

    static ByteBuffer encode(Pool pool) {
        byte[] out = new byte[(int) pool.sum(PoolBytes::maxBytes)];
        int at = 0;
        for (Tally tally : pool.periods) {
            at = Varints.put(out, at, tally.tooShort);
            at = Varints.put(out, at, tally.tooLong);
            at = Varints.put(out, at, tally.durationSumSeconds);
            at = Varints.put(out, at, tally.loadingSumSeconds);
            at = Varints.put(out, at, tally.shortGaps);
            for (Histogram histogram : histogramsOf(tally)) {
                at = Varints.put(out, at, histogram.size());
                at = HistogramBytes.put(out, at, histogram);
            }
        }
        return ByteBuffer.wrap(out, 0, at);
    }

    static Pool decode(ByteBuffer bytes) {
        ByteBuffer in = bytes.duplicate();
        List<Tally> periods = new ArrayList<>();
        while (in.hasRemaining()) {
            Tally tally = new Tally();
            tally.tooShort = Varints.get(in);
            tally.tooLong = Varints.get(in);
            tally.durationSumSeconds = Varints.get(in);
            tally.loadingSumSeconds = Varints.get(in);
            tally.shortGaps = Varints.get(in);
            for (Histogram histogram : histogramsOf(tally)) {
                HistogramBytes.get(in, (int) Varints.get(in), histogram);
            }
            periods.add(tally);
        }
        return new Pool(periods);
    }

    private static Histogram[] histogramsOf(Tally tally) {
        return new Histogram[] {tally.durationMinutes, tally.days, tally.readyAt, tally.readyBy};
    }

    private static long maxBytes(Tally tally) {
        long varints = SUMS;
        for (Histogram histogram : histogramsOf(tally)) {
            // A value and its count together are no longer than one varint can be.
            varints += 1 + histogram.size();
        }
        return varints * Varints.MAX_BYTES;
    }
}
