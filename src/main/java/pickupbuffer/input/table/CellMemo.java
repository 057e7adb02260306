package pickupbuffer.input.table;

import java.util.function.Function;

/** Caches a function of a cell's text, since a column of codes has few spellings. The function may give null. */
public final class CellMemo<T> {
    private static final int SLOT_BITS = 12;

    private final Function<Cell, T> parser;
    /** On a collision, the newer text replaces the older one. */
    private final long[] texts = new long[1 << SLOT_BITS];

    private final Object[] results = new Object[1 << SLOT_BITS];

    public CellMemo(Function<Cell, T> parser) {
        this.parser = parser;
    }

    @SuppressWarnings("unchecked") // Only the parser's results are stored.
    public T of(Cell cell) {
        long text = cell.asWord();
        // Fibonacci hashing: the top bits of the product are well mixed.
        int slot = (int) ((text * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        if (text == Cell.NO_WORD || texts[slot] != text) {
            results[slot] = parser.apply(cell);
            texts[slot] = text;
        }
        return (T) results[slot];
    }
}
