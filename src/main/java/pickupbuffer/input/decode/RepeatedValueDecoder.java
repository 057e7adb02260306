package pickupbuffer.input.decode;

import java.util.function.Function;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.Cell;

/** For a column with few different values, such as airports or statuses. It applies its rule to each spelling once. */
public final class RepeatedValueDecoder<T> extends TextDecoder {
    /** Such a text and its length fit two words. */
    private static final int LONGEST_SHORT_TEXT = 15;

    private static final int SLOT_BITS = 12;

    /** The two words of short texts, by their hash. On a collision, the newer text replaces the older one. */
    private final long[] shortTexts = new long[2 << SLOT_BITS];

    private final Object[] resultsOfShortTexts = new Object[1 << SLOT_BITS];
    /** For the texts that are long, or that have lost their slot. */
    private final RememberedResults<T> resultsByText;

    private final UnusualRows unknown = new UnusualRows();
    private Object[] results = new Object[RowBatch.MAX_ROWS];

    RepeatedValueDecoder(Function<Cell, T> rule) {
        resultsByText = new RememberedResults<>(rule);
    }

    @SuppressWarnings("unchecked") // Only the rule's results are stored.
    public T at(int row) {
        return (T) results[indexOf(row)];
    }

    @Override
    void decodeEach(TextCells values, int count) {
        if (results.length < count) {
            results = new Object[count];
        }
        unknown.start(count);
        findShortTexts(values, count);
        unknown.forEach(index -> learn(values, index));
    }

    private void findShortTexts(TextCells values, int count) {
        for (int index = 0; index < count; index++) {
            long first = values.wordOf(index, 0);
            long second = secondWord(values, index);
            int slot = slotOf(first, second);
            results[index] = resultsOfShortTexts[slot];
            if (shortTexts[2 * slot] != first || shortTexts[2 * slot + 1] != second) {
                unknown.add(index);
            }
        }
    }

    private void learn(TextCells values, int index) {
        results[index] = resultsByText.of(values.at(index));
        if (values.length(index) <= LONGEST_SHORT_TEXT) {
            long first = values.wordOf(index, 0);
            long second = secondWord(values, index);
            int slot = slotOf(first, second);
            shortTexts[2 * slot] = first;
            shortTexts[2 * slot + 1] = second;
            resultsOfShortTexts[slot] = results[index];
        }
    }

    /**
     * A text's second word: its next seven bytes, and its length. The length counts from 1, so that no text looks like
     * an unused slot. Every text that is not short gets one length that no slot has, and so is never found.
     */
    private static long secondWord(TextCells values, int index) {
        int length = values.length(index);
        long bytes = length > Long.BYTES ? values.wordOf(index, Long.BYTES) : 0;
        return bytes << Byte.SIZE | (Math.min(length, LONGEST_SHORT_TEXT + 1) + 1);
    }

    /** Fibonacci hashing: the top bits of the product are well mixed. */
    private static int slotOf(long first, long second) {
        return (int) (((first + second) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
    }
}
