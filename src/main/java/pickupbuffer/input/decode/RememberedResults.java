package pickupbuffer.input.decode;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import pickupbuffer.input.table.Cell;

/** A cache of what a rule makes of a cell, by the cell's text. Its memory is bounded. */
public final class RememberedResults<T> {
    private static final int MAX_TEXTS = 4096;
    private static final int LONGEST_TEXT = 100;

    private final Function<Cell, T> rule;
    private final Map<String, T> byText = new HashMap<>();

    public RememberedResults(Function<Cell, T> rule) {
        this.rule = rule;
    }

    public T of(Cell cell) {
        if (cell.text.length() > LONGEST_TEXT) {
            return rule.apply(cell);
        }
        if (byText.size() == MAX_TEXTS) {
            byText.clear();
        }
        return byText.computeIfAbsent(cell.text, unused -> rule.apply(cell));
    }
}
