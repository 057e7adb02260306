package pickupbuffer.input.batch;

import pickupbuffer.common.text.Utf8Buffer;
import pickupbuffer.input.table.Cell;

/** A column of ids into a dictionary that many batches share. A rule on its text need see each entry only once. */
public final class DictionaryCells implements Cells {
    public final TextCells entries;
    public final int entryCount;

    final int[] entryOfRow = new int[RowBatch.MAX_ROWS];

    DictionaryCells(TextCells entries) {
        this.entries = entries;
        entryCount = entries.spans.length;
    }

    /** One value for every row: that of a partition folder, or nothing for a column that the file lacks. */
    static DictionaryCells constant(String value) {
        return new DictionaryCells(TextCells.of(value));
    }

    public int entryOf(int row) {
        return entryOfRow[row];
    }

    @Override
    public Cell at(int row) {
        return entries.at(entryOfRow[row]);
    }

    @Override
    public boolean appendIfPlain(int row, Utf8Buffer to) {
        return entries.appendIfPlain(entryOfRow[row], to);
    }

    @Override
    public TextCells asText(int rows) {
        TextCells text = new TextCells(entries.buffer, rows);
        for (int row = 0; row < rows; row++) {
            text.spans[row] = entries.spans[entryOfRow[row]];
        }
        return text;
    }
}
