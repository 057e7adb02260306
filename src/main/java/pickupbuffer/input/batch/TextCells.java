package pickupbuffer.input.batch;

import pickupbuffer.common.text.Span;
import pickupbuffer.common.text.Utf8Buffer;

/** A column of text: spans of a buffer, which all the columns of a batch share. */
final class TextCells implements Cells {
    final int[] starts;
    final int[] ends;

    private final Utf8Buffer buffer;

    TextCells(Utf8Buffer buffer, int capacity) {
        this.buffer = buffer;
        starts = new int[capacity];
        ends = new int[capacity];
    }

    @Override
    public void read(int row, Span view) {
        view.pointAt(buffer, starts[row], ends[row] - starts[row]);
    }
}
