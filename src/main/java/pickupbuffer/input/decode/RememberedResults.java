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

    /** The text is a whole cell, trimmed or not. */
    public T of(String text) {
        if (text.length() > LONGEST_TEXT) {
            return rule.apply(Cell.of(text));
        }
        if (byText.size() == MAX_TEXTS) {
            byText.clear();
        }
        return byText.computeIfAbsent(text, unused -> rule.apply(Cell.of(text)));
    }
}
