package pickupbuffer.input.batch;

import pickupbuffer.input.table.Cell;

/** One column of a batch. It is read-only, and holds its values until the reader is asked for the next batch. */
public interface Cells {
    /** One value as trimmed text, for what is not on the path of every row. */
    Cell at(int row);

    /** The first rows as spans of text, however the file stores them. */
    TextCells asText(int rows);
}
