package pickupbuffer.input.batch;

import pickupbuffer.common.text.Span;

/** A column of ids into a dictionary. Many batches share the dictionary, so its entries need decoding only once. */
public final class DictionaryCells implements Cells {
    public final Cells entries;
    public final int entryCount;

    final int[] entryOfRow = new int[RowBatch.MAX_ROWS];

    DictionaryCells(Cells entries, int entryCount) {
        this.entries = entries;
        this.entryCount = entryCount;
    }

    /** One value for every row: that of a partition folder, or nothing for a column that the file lacks. */
    static DictionaryCells constant(String value) {
        ColumnWriter entry = ColumnWriter.ofDictionary(1);
        entry.setText(0, value);
        return new DictionaryCells(entry.cells(), 1);
    }

    public int entryOf(int row) {
        return entryOfRow[row];
    }

    @Override
    public void read(int row, Span view) {
        entries.read(entryOfRow[row], view);
    }
}
