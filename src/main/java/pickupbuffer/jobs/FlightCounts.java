package pickupbuffer.jobs;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.JoinSpans;
import pickupbuffer.avro.PackedCounts;
import pickupbuffer.hadoop.AvroFiles;
import pickupbuffer.packing.ByteSink;
import pickupbuffer.packing.ByteSource;
import pickupbuffer.rules.Landings;
import pickupbuffer.rules.Order;
import pickupbuffer.skew.SkewPlan;

/** The standing orders of each flight number and destination: what the orders job tells the durations job's plan. */
public final class FlightCounts {
    private static final int BATCH = 1024;
    private static final int SPANS = 1024;

    private final LongLongHashMap orders = new LongLongHashMap();
    /** Spans of the pickups that await a landing. Keys share them by hash, so that they stay in the cache. */
    private final long[] firstPickups =
            LongStream.generate(() -> Long.MAX_VALUE).limit(SPANS).toArray();

    private final long[] lastPickups =
            LongStream.generate(() -> Long.MIN_VALUE).limit(SPANS).toArray();

    /** Nearly every look-up misses the cache. In a loop of their own, the processor waits for many at once. */
    private final long[] waitingKeys = new long[BATCH];

    private int waiting;

    public static FlightCounts read(Path folder, Configuration conf) throws IOException {
        FlightCounts counts = new FlightCounts();
        AvroFiles.forEach(folder, PackedCounts.class, conf, packed -> {
            for (ByteSource in = new ByteSource(packed.getCounts()); in.hasMore(); ) {
                counts.orders.addTo(in.readUnsigned(), in.readUnsigned());
            }
            for (int span = 0; span < SPANS; span++) {
                counts.widen(
                        span,
                        packed.getFirstPickups().get(span),
                        packed.getLastPickups().get(span));
            }
        });
        return counts;
    }

    /** No fewer than the keys that it holds. */
    public int size() {
        return orders.size() + waiting;
    }

    public void add(Order order) {
        if (order.lacksLanding()) {
            widen(spanOf(order.key), order.pickup, order.pickup);
        }
        waitingKeys[waiting++] = order.key;
        if (waiting == BATCH) {
            countWaiting();
        }
    }

    /** Hands over all the counts, and starts them again. */
    public PackedCounts drain() {
        countWaiting();
        ByteSink out = new ByteSink(orders.size() * 2 * ByteSink.LONGEST_NUMBER);
        for (LongLongCursor key : orders) {
            out.writeUnsigned(key.key);
            out.writeUnsigned(key.value);
        }
        orders.clear();
        return new PackedCounts(
                out.toBuffer(),
                Arrays.asList(ArrayUtils.toObject(firstPickups)),
                Arrays.asList(ArrayUtils.toObject(lastPickups)));
    }

    public LongLongHashMap orders() {
        return orders;
    }

    public JoinSpans joinSpans(SkewPlan plan) {
        List<Long> firsts = new ArrayList<>(Collections.nCopies(plan.groupCount(), Long.MAX_VALUE));
        List<Long> lasts = new ArrayList<>(Collections.nCopies(plan.groupCount(), Long.MIN_VALUE));
        for (LongLongCursor key : orders) {
            int span = spanOf(key.key);
            if (firstPickups[span] <= lastPickups[span]) {
                int group = plan.groupOf(key.key).number;
                firsts.set(group, Math.min(firsts.get(group), firstPickups[span] - Landings.FARTHEST_SECONDS));
                lasts.set(group, Math.max(lasts.get(group), lastPickups[span] + Landings.FARTHEST_SECONDS));
            }
        }
        return new JoinSpans(firsts, lasts);
    }

    private void countWaiting() {
        for (int i = 0; i < waiting; i++) {
            orders.addTo(waitingKeys[i], 1);
        }
        waiting = 0;
    }

    private void widen(int span, long first, long last) {
        firstPickups[span] = Math.min(firstPickups[span], first);
        lastPickups[span] = Math.max(lastPickups[span], last);
    }

    private static int spanOf(long key) {
        return (int) BitMixer.mix64(key) & (SPANS - 1);
    }
}
