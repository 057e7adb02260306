package pickupbuffer.rules;

import java.util.Arrays;

/**
 * Counts values one at a time into a {@link Histogram}. It holds them back and counts many at once, which is much
 * quicker than a sorted insert for each.
 */
public final class HistogramBuilder {
    private static final int FIRST_CAPACITY = 32;
    private static final int MAX_HELD = 1024;
    /** Values are counted in an array if it needs no more slots than this for each. Otherwise sorting is quicker. */
    private static final int MAX_SLOTS_PER_VALUE = 16;

    private static final int[] NO_VALUES = {};

    private final Histogram histogram;
    private int[] held = NO_VALUES;
    private int heldCount;

    public HistogramBuilder(Histogram histogram) {
        this.histogram = histogram;
    }

    public void add(int value) {
        if (heldCount == MAX_HELD) {
            finish();
        } else if (heldCount == held.length) {
            held = Arrays.copyOf(held, Math.max(FIRST_CAPACITY, heldCount * 2));
        }
        held[heldCount++] = value;
    }

    /** The histogram, with every value so far. More may be added later. */
    public Histogram finish() {
        if (heldCount > 0) {
            histogram.add(countHeld());
            heldCount = 0;
        }
        return histogram;
    }

    private Histogram countHeld() {
        int least = Integer.MAX_VALUE;
        int greatest = Integer.MIN_VALUE;
        for (int i = 0; i < heldCount; i++) {
            least = Math.min(least, held[i]);
            greatest = Math.max(greatest, held[i]);
        }
        if (greatest - least < MAX_SLOTS_PER_VALUE * heldCount) {
            int[] counts = new int[greatest - least + 1];
            for (int i = 0; i < heldCount; i++) {
                counts[held[i] - least]++;
            }
            return Histogram.ofCounts(least, counts);
        }
        Arrays.sort(held, 0, heldCount);
        Histogram counted = new Histogram();
        for (int i = 0; i < heldCount; i++) {
            counted.add(held[i], 1);
        }
        return counted;
    }
}
