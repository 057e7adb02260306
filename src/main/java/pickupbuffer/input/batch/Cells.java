package pickupbuffer.input.batch;

import pickupbuffer.input.table.Cell;

/** One column of a batch. It is read-only, and holds its values until the reader is asked for the next batch. */
public interface Cells {
    /** Points the caller's view at this row's value, as text. */
    void read(int row, Cell view);

    /** The same in a new view, for what is not on the path of every row. */
    default Cell at(int row) {
        Cell view = new Cell();
        read(row, view);
        return view;
    }
}
