package pickupbuffer.input.batch;

import pickupbuffer.common.text.ByteLanes;
import pickupbuffer.common.text.Spans;
import pickupbuffer.common.text.Utf8Buffer;
import pickupbuffer.input.table.Cell;

/** A column of text: untrimmed spans of UTF-8 in a buffer, which is its batch's or its dictionary's. */
public final class TextCells implements Cells {
    /** A shorter text may be a spelling of empty, unless it starts with a digit. */
    private static final int SHORTEST_PLAIN = 5;

    private static final long POINTS = ByteLanes.repeated('.');
    private static final long PLUSES = ByteLanes.repeated('+');

    final Utf8Buffer buffer;
    /** One of {@link Spans} for each row. */
    final long[] spans;

    TextCells(Utf8Buffer buffer, int capacity) {
        this.buffer = buffer;
        spans = new long[capacity];
    }

    /** A column of these values, for reading a single one by the same rules as a batch. */
    public static TextCells of(String... values) {
        ColumnWriter column = ColumnWriter.ofDictionary(values.length);
        for (int row = 0; row < values.length; row++) {
            column.setText(row, values[row]);
        }
        return column.text;
    }

    /** In bytes. */
    public int length(int row) {
        return Spans.length(spans[row]);
    }

    /** The position of the cell's first byte. */
    public int start(int row) {
        return Spans.start(spans[row]);
    }

    /** From 0 to 255. */
    public int byteAt(int position) {
        return buffer.byteAt(position) & 0xFF;
    }

    /** Eight bytes from this position on, the first as the lowest. They may run past the cell's end. */
    public long wordAt(int position) {
        return buffer.wordAt(position);
    }

    /** Eight bytes of a cell, from an offset up to its length. Those past its end are 0. */
    public long wordOf(int row, int offset) {
        return buffer.wordAt(start(row) + offset, length(row) - offset);
    }

    /**
     * Whether the bytes surely need no respelling by a {@link Cell}: they are ASCII, need no trimming, and are neither
     * empty nor a float. They must not start with an equals sign, as a spreadsheet's ="0012" does, or with a dash,
     * since a cell of dashes is empty.
     */
    public boolean isPlain(int row) {
        int length = length(row);
        int first = byteAt(start(row));
        boolean mayMeanEmpty = length < SHORTEST_PLAIN && (length == 0 || first < '0' || first > '9');
        if (mayMeanEmpty || first <= ' ' || first == '=' || first == '-' || byteAt(start(row) + length - 1) <= ' ') {
            return false;
        }
        long marks = 0;
        for (int offset = 0; offset < length; offset += Long.BYTES) {
            long word = wordOf(row, offset);
            marks |= ByteLanes.notAscii(word) | ByteLanes.equalTo(word, POINTS) | ByteLanes.equalTo(word, PLUSES);
        }
        return marks == 0;
    }

    /** Bytes that are not UTF-8 become U+FFFD. */
    public String untrimmed(int row) {
        return buffer.text(start(row), length(row));
    }

    @Override
    public Cell at(int row) {
        return Cell.of(untrimmed(row));
    }

    @Override
    public boolean appendIfPlain(int row, Utf8Buffer to) {
        if (!isPlain(row)) {
            return false;
        }
        to.append(buffer, start(row), length(row));
        return true;
    }

    @Override
    public TextCells asText(int rows) {
        return this;
    }
}
