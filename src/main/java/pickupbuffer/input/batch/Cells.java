package pickupbuffer.input.batch;

import pickupbuffer.common.text.Span;
import pickupbuffer.input.table.Cell;

/** One column of a batch. It is read-only, and holds its values until the reader is asked for the next batch. */
public interface Cells {
    /** Points the caller's span at this row's value, as UTF-8 and untrimmed. */
    void read(int row, Span view);

    /** The value as trimmed text, for what is not on the path of every row. */
    default Cell at(int row) {
        Span view = new Span();
        read(row, view);
        return Cell.of(view);
    }
}
