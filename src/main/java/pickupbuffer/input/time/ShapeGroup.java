package pickupbuffer.input.time;

import java.util.Optional;
import java.util.stream.IntStream;
import pickupbuffer.common.text.ByteLanes;
import pickupbuffer.input.batch.TextCells;

/**
 * The cells of a column that have one {@link TimeShape}, and their digits. Most columns have one or two shapes. Each
 * step is a short loop over the whole group, which is quicker than all the steps for one cell after another.
 *
 * <p>For each offset in a cell, it holds the value of the two digits that end there, where anything but a digit counts
 * as 0. So a month, a day or an hour is one look-up, whether it has one digit or two:
 *
 * <pre>
 *   text    3  /  2  0  /  2  0  2  4     1  3  :  0  5
 *   pairs   3 30  2 20  0  2 20  2 24 40  1 13 30  0  5
 * </pre>
 */
final class ShapeGroup {
    static final int MAX_BYTES = 248;
    /** An offset that always holds 0, for a number that a form lacks. */
    static final int NOWHERE = MAX_BYTES + Long.BYTES;

    /** The highest bit, which no pair has. It is counted and not branched on, since half of a group may have it. */
    private static final long MISFIT = Long.MIN_VALUE;

    /** Multiplying a word of digits by this adds to each digit ten times the one before it. */
    private static final long PAIR_UP = 10 << Byte.SIZE | 1;

    private static final long SIXES = ByteLanes.repeated(6);
    private static final long SIXTEENS = ByteLanes.repeated(16);

    /** The rows of the group. */
    final int[] rows;

    int size;

    private final int[] starts;
    private final int[] allRows;

    /** By the shape's word, and then by cell. */
    private final long[][] pairs = new long[TimeShape.wordOf(NOWHERE) + 1][];
    /** The rows that have been in no group yet. */
    private final int[] waiting;

    private int waitingCount;
    private TextCells text;
    private boolean sawTooLong;

    ShapeGroup(int capacity) {
        rows = new int[capacity];
        starts = new int[capacity];
        allRows = IntStream.range(0, capacity).toArray();
        waiting = new int[capacity];
        pairs[TimeShape.wordOf(NOWHERE)] = new long[capacity];
    }

    void start(TextCells column, int count) {
        text = column;
        System.arraycopy(allRows, 0, waiting, 0, count);
        waitingCount = count;
        sawTooLong = false;
    }

    /**
     * Becomes the next group, which has at least one row, and gives its shape. Cells with no bytes, or with too many
     * for a time, are in no group.
     */
    Optional<TimeShape> next() {
        while (waitingCount > 0) {
            int length = text.length(waiting[0]);
            if (length > MAX_BYTES) {
                sawTooLong = true;
                return Optional.empty();
            }
            takeRowsOfLength(length);
            if (length > 0) {
                return Optional.of(keepShapeOfFirstRow());
            }
        }
        return Optional.empty();
    }

    /** Whether the groups ended early, at a cell that is too long for a time. */
    boolean sawTooLong() {
        return sawTooLong;
    }

    /** For each cell of the group, the two digits that end at this offset. */
    void readPairs(int offset, int[] numbers) {
        int word = TimeShape.wordOf(offset);
        long[] words = pairs[word];
        int shift = (offset - TimeShape.startOf(word)) * Byte.SIZE;
        for (int i = 0; i < size; i++) {
            numbers[i] = (int) (words[i] >>> shift) & 0xFF;
        }
    }

    private void takeRowsOfLength(int length) {
        int taken = 0;
        for (int i = 0; i < waitingCount; i++) {
            int row = waiting[i];
            if (text.length(row) == length) {
                rows[taken] = row;
                starts[taken++] = text.start(row);
            } else {
                waiting[i - taken] = row;
            }
        }
        size = taken;
        waitingCount -= taken;
    }

    private TimeShape keepShapeOfFirstRow() {
        TimeShape shape = new TimeShape(text, rows[0]);
        // Shapes of one length most often differ near their end: in the sign of an offset, or in AM and PM.
        for (int word = shape.words.length - 1; word >= 0; word--) {
            if (pairs[word] == null) {
                pairs[word] = new long[rows.length];
            }
            if (!pairUp(shape, word)) {
                putBackMisfits(word, shape.words.length);
            }
        }
        return shape;
    }

    /** Reads one word of each cell as its pairs, or as a {@link #MISFIT}. Returns whether all fit the shape. */
    private boolean pairUp(TimeShape shape, int word) {
        long[] words = pairs[word];
        int offset = TimeShape.startOf(word);
        long expected = shape.words[word];
        long digitBits = shape.digitBits[word];
        long fixedBits = shape.fixedBits[word];
        long all = 0;
        for (int i = 0; i < size; i++) {
            long difference = text.wordAt(starts[i] + offset) ^ expected;
            long digits = difference & digitBits;
            // Adding 6 carries out of a byte's low four bits if they are over 9.
            long wrongBits = (difference & fixedBits) | ((digits + SIXES) & SIXTEENS);
            words[i] = digits * PAIR_UP | ((wrongBits | -wrongBits) & MISFIT);
            all |= wrongBits;
        }
        return all == 0;
    }

    /** The words from the first of these on have been read. The cells that do not fit that one leave the group. */
    private void putBackMisfits(int firstWord, int wordCount) {
        long[] tested = pairs[firstWord];
        for (int word = wordCount - 1; word > firstWord; word--) {
            keepFitting(pairs[word], tested);
        }
        // Each cell is written to both lists. The next cell overwrites it in the one where it does not belong.
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long word = tested[i];
            waiting[waitingCount + i - kept] = rows[i];
            rows[kept] = rows[i];
            starts[kept] = starts[i];
            tested[kept] = word;
            kept += (int) (~word >>> (Long.SIZE - 1));
        }
        waitingCount += size - kept;
        size = kept;
    }

    private void keepFitting(long[] words, long[] tested) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            words[kept] = words[i];
            kept += (int) (~tested[i] >>> (Long.SIZE - 1));
        }
    }
}
