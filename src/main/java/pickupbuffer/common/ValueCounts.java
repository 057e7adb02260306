package pickupbuffer.common;

import static java.util.stream.Collectors.toList;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.ObjectLongHashMap;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import pickupbuffer.rules.ArrivalKey;

/** Counts values in bounded memory. Past 10,000 different ones the rarest are dropped, so counts can be low. */
public final class ValueCounts {
    private static final int MAX_VALUES = 10_000;

    private final ObjectLongHashMap<String> counts = new ObjectLongHashMap<>();

    public void add(String value, long count) {
        counts.addTo(value, count);
        if (counts.size() > MAX_VALUES) {
            List<CountedValue> kept = commonest(MAX_VALUES / 10);
            counts.clear();
            kept.forEach(entry -> counts.put(entry.value, entry.count));
        }
    }

    public List<CountedValue> commonest(int max) {
        List<CountedValue> all = new ArrayList<>();
        counts.iterator().forEachRemaining(entry -> all.add(new CountedValue(entry.key, entry.value)));
        all.sort(Comparator.<CountedValue>comparingLong(seen -> -seen.count).thenComparing(seen -> seen.value));
        return all.subList(0, Math.min(max, all.size()));
    }

    /** The flights with the most rows, largest first, from counts by {@link ArrivalKey}. */
    public static List<Long> busiestKeys(LongLongHashMap rows, int max) {
        Comparator<Long> lighterFirst =
                Comparator.<Long>comparingLong(rows::get).thenComparing(Comparator.reverseOrder());
        PriorityQueue<Long> kept = new PriorityQueue<>(lighterFirst);
        for (LongLongCursor key : rows) {
            kept.add(key.key);
            if (kept.size() > max) {
                kept.remove();
            }
        }
        return kept.stream().sorted(lighterFirst.reversed()).collect(toList());
    }
}
