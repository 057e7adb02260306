package pickupbuffer.input.decode;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.Cell;

/** For a column with few different values, such as airports or statuses. It applies its rule to each spelling once. */
public final class RepeatedValueDecoder<T> extends TextDecoder {
    /** Such a text and its length fit two words. */
    private static final int LONGEST_SHORT_TEXT = 15;

    private static final int SLOT_BITS = 12;
    private static final int MAX_LONGER_TEXTS = 1024;
    private static final int LONGEST_REMEMBERED = 100;

    private final Function<Cell, T> rule;
    /** The two words of short texts, by their hash. On a collision, the newer text replaces the older one. */
    private final long[] shortTexts = new long[2 << SLOT_BITS];

    private final Object[] resultsOfShortTexts = new Object[1 << SLOT_BITS];
    private final Map<String, T> longerTexts = new HashMap<>();
    private Object[] results = new Object[RowBatch.MAX_ROWS];

    RepeatedValueDecoder(Function<Cell, T> rule) {
        this.rule = rule;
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
        for (int index = 0; index < count; index++) {
            int length = values.length(index);
            if (length > LONGEST_SHORT_TEXT) {
                results[index] = resultOfLongerText(values.untrimmed(index));
                continue;
            }
            long first = values.wordOf(index, 0);
            // The length counts from 1, so that no text looks like an unused slot.
            long second = (length > Long.BYTES ? values.wordOf(index, Long.BYTES) << Byte.SIZE : 0) | (length + 1);
            // Fibonacci hashing: the top bits of the product are well mixed.
            int slot = (int) (((first + second) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
            if (shortTexts[2 * slot] != first || shortTexts[2 * slot + 1] != second) {
                shortTexts[2 * slot] = first;
                shortTexts[2 * slot + 1] = second;
                resultsOfShortTexts[slot] = rule.apply(values.at(index));
            }
            results[index] = resultsOfShortTexts[slot];
        }
    }

    private T resultOfLongerText(String text) {
        if (text.length() > LONGEST_REMEMBERED) {
            return rule.apply(Cell.of(text));
        }
        if (longerTexts.size() == MAX_LONGER_TEXTS) {
            longerTexts.clear();
        }
        return longerTexts.computeIfAbsent(text, unused -> rule.apply(Cell.of(text)));
    }
}
