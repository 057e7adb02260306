package pickupbuffer.input.decode;

import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.DictionaryCells;
import pickupbuffer.input.batch.TextCells;

/**
 * A decoder whose result for a cell depends on its text alone, so that a dictionary's entries are decoded only once.
 */
abstract class TextDecoder {

    /** Null unless the results are those of a dictionary's entries. */
    private DictionaryCells dictionary;

    final void decode(Cells column, int rows) {
        if (!(column instanceof DictionaryCells)) {
            dictionary = null;
            decodeEach(column.asText(rows), rows);
        } else if (column != dictionary) {
            dictionary = (DictionaryCells) column;
            decodeEach(dictionary.entries, dictionary.entryCount);
        }
    }

    /** Where a row's result is in the decoder's array. */
    final int indexOf(int row) {
        return dictionary == null ? row : dictionary.entryOf(row);
    }

    /** Fills the decoder's array from the first values of the column. */
    abstract void decodeEach(TextCells values, int count);
}
