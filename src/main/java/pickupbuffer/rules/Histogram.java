package pickupbuffer.rules;

import java.util.Arrays;

/** Counts by whole value, kept sorted. Only values that occur take room. */
public final class Histogram {
    /** An entry has the value in its high bits and the count in its low bits, so entries sort by value. */
    private static final int COUNT_BITS = 40;

    private static final long COUNT_MASK = (1L << COUNT_BITS) - 1;
    private static final long[] NO_ENTRIES = {};

    private long[] entries = NO_ENTRIES;
    private int size;
    private long total;

    /** From the counts of consecutive values, some of which may be 0. */
    static Histogram ofCounts(int firstValue, int[] counts) {
        long[] entries = new long[counts.length];
        int size = 0;
        long total = 0;
        for (int i = 0; i < counts.length; i++) {
            // An entry with no count is overwritten by the next.
            entries[size] = emptyEntry(firstValue + i) + counts[i];
            size += Math.min(1, counts[i]);
            total += counts[i];
        }
        Histogram histogram = new Histogram();
        histogram.entries = entries;
        histogram.size = size;
        histogram.total = total;
        return histogram;
    }

    public int size() {
        return size;
    }

    public int valueAt(int index) {
        return (int) (entries[index] >> COUNT_BITS);
    }

    public long countAt(int index) {
        return entries[index] & COUNT_MASK;
    }

    public long total() {
        return total;
    }

    /** Makes room for this many more values at once. */
    public void reserve(int values) {
        if (size + values > entries.length) {
            entries = Arrays.copyOf(entries, size + values);
        }
    }

    /** Values lie within 8 million of zero. Adding them in rising order is quickest. */
    public void add(int value, long count) {
        boolean isGreatest = size == 0 || value > valueAt(size - 1);
        if (isGreatest && count != 0 && size < entries.length) {
            entries[size++] = emptyEntry(value) + count;
        } else if (count != 0) {
            addAt(firstIndexFrom(value), value, count);
        }
        total += count;
    }

    public void add(Histogram other) {
        if (other.size == 0) {
            return;
        }
        if (size == 0) {
            entries = Arrays.copyOf(other.entries, other.size);
            size = other.size;
            total = other.total;
        } else {
            merge(other, 1);
        }
    }

    /** Takes out counts that were added before. */
    public void subtract(Histogram other) {
        merge(other, -1);
    }

    /** A new histogram, without the other's counts. */
    public Histogram minus(Histogram other) {
        Histogram rest = new Histogram();
        rest.add(this);
        rest.subtract(other);
        return rest;
    }

    public long countUpTo(int value) {
        long count = 0;
        for (int i = 0; i < size && valueAt(i) <= value; i++) {
            count += countAt(i);
        }
        return count;
    }

    public long countOf(int value) {
        return countUpTo(value) - countUpTo(value - 1);
    }

    public int median() {
        return percentile(50);
    }

    /** The least value that this percentage of the counts does not exceed. The histogram must not be empty. */
    int percentile(int percent) {
        int index = 0;
        long countSoFar = countAt(0);
        while (countSoFar * 100 < total * percent) {
            index++;
            countSoFar += countAt(index);
        }
        return valueAt(index);
    }

    /** The index of the least value that is at least this one. */
    private int firstIndexFrom(int value) {
        // No entry has a count of 0, so the search finds only where it would go.
        return -Arrays.binarySearch(entries, 0, size, emptyEntry(value)) - 1;
    }

    private void addAt(int index, int value, long count) {
        if (index == size || valueAt(index) != value) {
            insertEmptyEntry(index, value);
        }
        entries[index] += count;
    }

    private void insertEmptyEntry(int index, int value) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, Math.max(16, size * 2));
        }
        System.arraycopy(entries, index, entries, index + 1, size - index);
        entries[index] = emptyEntry(value);
        size++;
    }

    /** Merges the two sorted arrays, with the other's counts times the sign. It works from the back, in place. */
    private void merge(Histogram other, int sign) {
        int end = size + other.size;
        if (end > entries.length) {
            entries = Arrays.copyOf(entries, end + end / 4);
        }
        int unmerged = size;
        int firstMerged = end;
        for (int theirs = other.size - 1; theirs >= 0; theirs--) {
            int value = other.valueAt(theirs);
            while (unmerged > 0 && valueAt(unmerged - 1) > value) {
                entries[--firstMerged] = entries[--unmerged];
            }
            boolean inBoth = unmerged > 0 && valueAt(unmerged - 1) == value;
            long entry = (inBoth ? entries[--unmerged] : emptyEntry(value)) + sign * other.countAt(theirs);
            if ((entry & COUNT_MASK) != 0) {
                entries[--firstMerged] = entry;
            }
        }
        // Values that both had, and those whose count fell to 0, have left a gap.
        System.arraycopy(entries, firstMerged, entries, unmerged, end - firstMerged);
        size = unmerged + end - firstMerged;
        total += sign * other.total;
    }

    private static long emptyEntry(int value) {
        return (long) value << COUNT_BITS;
    }
}
