package pickupbuffer.input.decode;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.Cell;

/**
 * A cache of what a rule makes of a cell. A short text is found by its bytes, which makes no string. Its memory is
 * bounded.
 */
final class RememberedResults<T> {
    /** Such a text and its length fit two words. */
    private static final int LONGEST_SHORT_TEXT = 15;

    private static final int SLOT_BITS = 12;
    private static final int MAX_TEXTS = 4096;
    private static final int LONGEST_TEXT = 100;

    private final Function<Cell, T> rule;

    /** The two words of short texts, by their hash. On a collision, the newer text replaces the older one. */
    private final long[] shortTexts = new long[2 << SLOT_BITS];

    private final Object[] resultsOfShortTexts = new Object[1 << SLOT_BITS];

    /** For the texts that are long, or that have lost their slot. */
    private final Map<String, T> byText = new HashMap<>();

    RememberedResults(Function<Cell, T> rule) {
        this.rule = rule;
    }

    @SuppressWarnings("unchecked") // Only the rule's results are stored.
    T of(TextCells values, int index) {
        long first = values.wordOf(index, 0);
        long second = secondWord(values, index);
        int slot = slotOf(first, second);
        if (shortTexts[2 * slot] == first && shortTexts[2 * slot + 1] == second) {
            return (T) resultsOfShortTexts[slot];
        }
        T result = ofText(values.at(index));
        if (values.length(index) <= LONGEST_SHORT_TEXT) {
            shortTexts[2 * slot] = first;
            shortTexts[2 * slot + 1] = second;
            resultsOfShortTexts[slot] = result;
        }
        return result;
    }

    private T ofText(Cell cell) {
        if (cell.text.length() > LONGEST_TEXT) {
            return rule.apply(cell);
        }
        if (byText.size() == MAX_TEXTS) {
            byText.clear();
        }
        return byText.computeIfAbsent(cell.text, unused -> rule.apply(cell));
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
