package pickupbuffer.input.batch;

import pickupbuffer.common.text.Utf8Buffer;
import pickupbuffer.input.table.Cell;

/** One column of a batch. It is read-only, and holds its values until the reader is asked for the next batch. */
public interface Cells {
    /** One value as trimmed text, for what is not on the path of every row. */
    Cell at(int row);

    /** Copies one value's bytes, if it is stored as text that {@link TextCells#isPlain is plain}. False otherwise. */
    boolean appendIfPlain(int row, Utf8Buffer to);

    /** The first rows as spans of text, however the file stores them. */
    TextCells asText(int rows);
}
