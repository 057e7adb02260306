package pickupbuffer.input.time;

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
    static final int NOWHERE = MAX_BYTES;

    /** The highest bit, which no digit has. It is counted and not branched on, since half of a group may have it. */
    private static final long MISFIT = Long.MIN_VALUE;

    private static final long SIXES = ByteLanes.repeated(6);
    private static final long SIXTEENS = ByteLanes.repeated(16);

    /** The rows of the group. */
    final int[] rows;

    int size;

    private final int[] starts;

    /** By word, and then by cell. */
    private final long[][] pairs = new long[NOWHERE / Long.BYTES + 1][];
    /** The rows that have been in no group yet. */
    private final int[] waiting;

    private int waitingCount;
    private TextCells text;

    ShapeGroup(int capacity) {
        rows = new int[capacity];
        starts = new int[capacity];

        waiting = new int[capacity];
        pairs[NOWHERE / Long.BYTES] = new long[capacity];
    }

    /** Cells with no bytes, or with too many for a time, are in no group. Returns whether any has too many. */
    boolean start(TextCells column, int count) {
        text = column;
        int taken = 0;
        int longest = 0;
        for (int row = 0; row < count; row++) {
            int length = column.length(row);
            waiting[taken] = row;
            taken += length > 0 && length <= MAX_BYTES ? 1 : 0;
            longest = Math.max(longest, length);
        }
        waitingCount = taken;
        return longest > MAX_BYTES;
    }

    boolean hasNext() {
        return waitingCount > 0;
    }

    /** Becomes the next group, which has at least one row, and gives its shape. */
    TimeShape next() {
        TimeShape shape = new TimeShape(text, waiting[0]);
        takeRowsOfLength(shape.length);
        // Shapes of one length most often differ near their end: in the sign of an offset, or in AM and PM.
        for (int word = shape.words.length - 1; word >= 0; word--) {
            if (pairs[word] == null) {
                pairs[word] = new long[rows.length];
            }
            text.gatherWords(starts, size, word * Long.BYTES, pairs[word]);
            if (!keepDigits(pairs[word], shape.words[word], shape.digitBits[word], shape.fixedBits[word])) {
                putBackMisfits(word, shape.words.length);
            }
        }
        long[] zeros = pairs[NOWHERE / Long.BYTES];
        // Backwards, so that the word before still holds single digits.
        for (int word = shape.words.length - 1; word >= 0; word--) {
            pairUp(pairs[word], word == 0 ? zeros : pairs[word - 1]);
        }
        return shape;
    }

    /** For each cell of the group, the two digits that end at this offset. */
    void readPairs(int offset, int[] numbers) {
        long[] words = pairs[offset / Long.BYTES];
        int shift = offset % Long.BYTES * Byte.SIZE;
        for (int i = 0; i < size; i++) {
            numbers[i] = (int) (words[i] >>> shift) & 0xFF;
        }
    }

    private void takeRowsOfLength(int length) {
        int taken = 0;
        int left = 0;
        for (int i = 0; i < waitingCount; i++) {
            int row = waiting[i];
            if (text.length(row) == length) {
                rows[taken] = row;
                starts[taken++] = text.start(row);
            } else {
                waiting[left++] = row;
            }
        }
        size = taken;
        waitingCount = left;
    }

    /** Leaves only the values of the digits in each word, or {@link #MISFIT}. Returns whether all fit the shape. */
    private boolean keepDigits(long[] words, long expected, long digitBits, long fixedBits) {
        long all = 0;
        for (int i = 0; i < size; i++) {
            long difference = words[i] ^ expected;
            long digits = difference & digitBits;
            // Adding 6 carries out of a byte's low four bits if they are over 9.
            long wrongBits = (difference & fixedBits) | ((digits + SIXES) & SIXTEENS);
            words[i] = digits | ((wrongBits | -wrongBits) & MISFIT);
            all |= wrongBits;
        }
        return all == 0;
    }

    /** The words from the first of these on have been read. The cells that do not fit that one leave the group. */
    private void putBackMisfits(int firstWord, int wordCount) {
        long[] tested = pairs[firstWord];
        int left = waitingCount;
        for (int i = 0; i < size; i++) {
            waiting[left] = rows[i];
            left += (int) (tested[i] >>> (Long.SIZE - 1));
        }
        waitingCount = left;
        for (int word = wordCount - 1; word > firstWord; word--) {
            keepFitting(pairs[word], tested);
        }
        int kept = 0;
        for (int i = 0; i < size; i++) {
            long word = tested[i];
            rows[kept] = rows[i];
            starts[kept] = starts[i];
            tested[kept] = word;
            kept += (int) (~word >>> (Long.SIZE - 1));
        }
        size = kept;
    }

    private void keepFitting(long[] words, long[] tested) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            words[kept] = words[i];
            kept += (int) (~tested[i] >>> (Long.SIZE - 1));
        }
    }

    /** Adds to each digit ten times the one before it. It shifts, because that is easier to vectorise. */
    private void pairUp(long[] digits, long[] digitsBefore) {
        for (int i = 0; i < size; i++) {
            long tens = digits[i] << Byte.SIZE | digitsBefore[i] >>> (Long.SIZE - Byte.SIZE);
            digits[i] += (tens << 3) + (tens << 1);
        }
    }
}
