package pickupbuffer.input.batch;

import pickupbuffer.input.table.Cell;

/** A column of text: spans of a buffer, which all the columns of a batch share. */
final class TextCells implements Cells {
    final TextBuffer buffer;
    final int[] starts;
    final int[] lengths;

    TextCells(TextBuffer buffer, int capacity) {
        this.buffer = buffer;
        starts = new int[capacity];
        lengths = new int[capacity];
    }

    @Override
    public void read(int row, Cell view) {
        view.pointAt(buffer.chars, starts[row], lengths[row]);
    }
}
