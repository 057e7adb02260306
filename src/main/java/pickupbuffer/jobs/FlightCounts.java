package pickupbuffer.jobs;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.JoinSpans;
import pickupbuffer.avro.PackedCounts;
import pickupbuffer.hadoop.AvroFiles;
import pickupbuffer.packing.ByteSink;
import pickupbuffer.packing.ByteSource;
import pickupbuffer.rules.Landings;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Times;
import pickupbuffer.skew.SkewPlan;

/** The standing orders of each flight number and destination: what the orders job tells the durations job's plan. */
public final class FlightCounts {
    private static final int BATCH = 1024;
    private static final int HOUR = 3600;

    private final LongLongHashMap orders = new LongLongHashMap(4, 0.4);
    /** The hours of the first and the last pickup that awaits a landing, in the two halves of a number. */
    private final LongLongHashMap spans = new LongLongHashMap();

    /** Nearly every look-up misses the cache. In a loop of their own, the processor waits for many at once. */
    private final long[] waitingKeys = new long[BATCH];

    private final long[] waitingPickups = new long[BATCH];
    private int waiting;

    public static FlightCounts read(Path folder, Configuration conf) throws IOException {
        FlightCounts counts = new FlightCounts();
        AvroFiles.forEach(folder, PackedCounts.class, conf, packed -> {
            for (ByteSource in = new ByteSource(packed.getCounts()); in.hasMore(); ) {
                long key = in.readUnsigned();
                counts.orders.addTo(key, in.readUnsigned());
                if (in.readUnsigned() != 0) {
                    counts.widen(key, in.readSigned());
                }
            }
        });
        return counts;
    }

    /** No fewer than the keys that it holds. */
    public int size() {
        return orders.size() + waiting;
    }

    public void add(Order order) {
        waitingKeys[waiting] = order.key;
        waitingPickups[waiting++] = order.lacksLanding() ? order.pickup : Times.NONE;
        if (waiting == BATCH) {
            countWaiting();
        }
    }

    /** Hands over all the counts, and starts again. */
    public PackedCounts drain() {
        countWaiting();
        ByteSink out = new ByteSink(orders.size() * ByteSink.LONGEST_NUMBER);
        for (LongLongCursor key : orders) {
            out.reserve(4 * ByteSink.LONGEST_NUMBER);
            out.writeUnsigned(key.key);
            out.writeUnsigned(key.value);
            out.writeUnsigned(spans.containsKey(key.key) ? 1 : 0);
            if (spans.containsKey(key.key)) {
                out.writeSigned(spans.get(key.key));
            }
        }
        orders.clear();
        spans.clear();
        return new PackedCounts(out.toBuffer());
    }

    public LongLongHashMap orders() {
        return orders;
    }

    public JoinSpans joinSpans(SkewPlan plan) {
        List<Long> firsts = new ArrayList<>(Collections.nCopies(plan.groupCount(), Long.MAX_VALUE));
        List<Long> lasts = new ArrayList<>(Collections.nCopies(plan.groupCount(), Long.MIN_VALUE));
        for (LongLongCursor span : spans) {
            int group = plan.groupOf(span.key).number;
            firsts.set(group, Math.min(firsts.get(group), first(span.value) * HOUR - Landings.FARTHEST_SECONDS));
            lasts.set(group, Math.max(lasts.get(group), (last(span.value) + 1) * HOUR + Landings.FARTHEST_SECONDS));
        }
        return new JoinSpans(firsts, lasts);
    }

    private void countWaiting() {
        for (int i = 0; i < waiting; i++) {
            orders.addTo(waitingKeys[i], 1);
        }
        for (int i = 0; i < waiting; i++) {
            if (waitingPickups[i] != Times.NONE) {
                long hour = Math.floorDiv(waitingPickups[i], (long) HOUR);
                widen(waitingKeys[i], span(hour, hour));
            }
        }
        waiting = 0;
    }

    private void widen(long key, long span) {
        long before = spans.getOrDefault(key, span);
        spans.put(key, span(Math.min(first(before), first(span)), Math.max(last(before), last(span))));
    }

    private static long span(long first, long last) {
        return first << Integer.SIZE | Integer.toUnsignedLong((int) last);
    }

    private static long first(long span) {
        return span >> Integer.SIZE;
    }

    private static long last(long span) {
        return (int) span;
    }
}
