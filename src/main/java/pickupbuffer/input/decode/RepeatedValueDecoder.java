package pickupbuffer.input.decode;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import pickupbuffer.common.text.Span;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.Cell;

/** For a column with few different values, such as airports or statuses. It applies its rule to each spelling once. */
public final class RepeatedValueDecoder<T> extends TextDecoder {
    /** Such a text and its length fit two words. */
    private static final int LONGEST_SHORT_TEXT = 15;

    private static final int SLOT_BITS = 12;
    private static final int MAX_LONGER_TEXTS = 1024;
    private static final int LONGEST_REMEMBERED = 100;

    private final Function<Cell, T> rule;
    /** Short texts, by their hash. On a collision, the newer text replaces the older one. */
    private final Spelling[] shortTexts = new Spelling[1 << SLOT_BITS];

    private final Map<String, T> longerTexts = new HashMap<>();
    private Object[] results = new Object[RowBatch.MAX_ROWS];

    /** A short text, and the rule's result for it. */
    private static final class Spelling {
        final long firstWord;
        final long secondWord;
        final Object result;

        
 Spelling(long firstWord, long secondWord, Object result) {
this.firstWord = firstWord;
this.secondWord = secondWord;
this.result = result;
}

    }

    RepeatedValueDecoder(Function<Cell, T> rule) {
        this.rule = rule;
    }

    @SuppressWarnings("unchecked") // Only the rule's results are stored.
    public T at(int row) {
        return (T) results[indexOf(row)];
    }

    @Override
    void decodeEach(Cells values, int count, Span cell) {
        if (results.length < count) {
            results = new Object[count];
        }
        for (int index = 0; index < count; index++) {
            values.read(index, cell);
            results[index] = cell.length() <= LONGEST_SHORT_TEXT ? resultOfShortText(cell) : resultOfLongerText(cell);
        }
    }

    private Object resultOfShortText(Span cell) {
        long firstWord = cell.wordAt(0);
        long secondWord = cell.wordAt(Long.BYTES) << Byte.SIZE | cell.length();
        // Fibonacci hashing: the top bits of the product are well mixed.
        int slot = (int) (((firstWord * 31 + secondWord) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        Spelling known = shortTexts[slot];
        if (known == null || known.firstWord != firstWord || known.secondWord != secondWord) {
            known = new Spelling(firstWord, secondWord, rule.apply(Cell.of(cell)));
            shortTexts[slot] = known;
        }
        return known.result;
    }

    private T resultOfLongerText(Span cell) {
        if (cell.length() > LONGEST_REMEMBERED) {
            return rule.apply(Cell.of(cell));
        }
        if (longerTexts.size() == MAX_LONGER_TEXTS) {
            longerTexts.clear();
        }
        return longerTexts.computeIfAbsent(cell.toString(), text -> rule.apply(Cell.of(text)));
    }
}
