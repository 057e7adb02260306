package pickupbuffer.input.decode;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.Cell;

/** For a column with few different values, such as airports or statuses. It applies its rule to each spelling once. */
public final class RepeatedValueDecoder<T> extends TextDecoder {
    private static final int SLOT_BITS = 12;
    private static final int MAX_LONGER_TEXTS = 1024;
    private static final int LONGEST_REMEMBERED = 100;

    private final Function<Cell, T> rule;
    /** Short texts, each as one word, and their results. On a collision, the newer text replaces the older one. */
    private final long[] words = new long[1 << SLOT_BITS];

    private final Object[] resultsOfWords = new Object[1 << SLOT_BITS];
    private final Map<String, T> resultsOfLongerTexts = new HashMap<>();
    private Object[] results = new Object[RowBatch.MAX_ROWS];

    RepeatedValueDecoder(Function<Cell, T> rule) {
        this.rule = rule;
    }

    @SuppressWarnings("unchecked") // Only the rule's results are stored.
    public T at(int row) {
        return (T) results[indexOf(row)];
    }

    @Override
    void decodeEach(Cells values, int count, Cell cell) {
        if (results.length < count) {
            results = new Object[count];
        }
        for (int index = 0; index < count; index++) {
            values.read(index, cell);
            long word = cell.asWord();
            results[index] = word == Cell.NO_WORD ? resultOfLongerText(cell) : resultOfWord(word, cell);
        }
    }

    private Object resultOfWord(long word, Cell cell) {
        // Fibonacci hashing: the top bits of the product are well mixed.
        int slot = (int) ((word * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        if (words[slot] != word) {
            resultsOfWords[slot] = rule.apply(cell);
            words[slot] = word;
        }
        return resultsOfWords[slot];
    }

    private T resultOfLongerText(Cell cell) {
        if (cell.length() > LONGEST_REMEMBERED) {
            return rule.apply(cell);
        }
        if (resultsOfLongerTexts.size() == MAX_LONGER_TEXTS) {
            resultsOfLongerTexts.clear();
        }
        return resultsOfLongerTexts.computeIfAbsent(cell.toString(), unused -> rule.apply(cell));
    }
}
