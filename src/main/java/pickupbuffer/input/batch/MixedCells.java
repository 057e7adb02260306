package pickupbuffer.input.batch;

import java.util.BitSet;
import pickupbuffer.common.text.Spans;
import pickupbuffer.common.text.Utf8Buffer;

/** Makes one column of two, by choosing one of them for each row. */
final class MixedCells {
    private MixedCells() {}

    static Cells of(Cells usual, Cells other, BitSet fromOther, int rows) {
        if (usual instanceof TimeCells && other instanceof TimeCells) {
            TimeCells mixed = new TimeCells();
            for (int row = 0; row < rows; row++) {
                mixed.copyRow((TimeCells) (fromOther.get(row) ? other : usual), row);
            }
            return mixed;
        }
        TextCells usualText = usual.asText(rows);
        TextCells otherText = other.asText(rows);
        TextCells mixed = new TextCells(new Utf8Buffer(rows), rows);
        for (int row = 0; row < rows; row++) {
            TextCells chosen = fromOther.get(row) ? otherText : usualText;
            int start = mixed.buffer.length();
            mixed.buffer.append(chosen.buffer, chosen.start(row), chosen.length(row));
            mixed.spans[row] = Spans.of(start, mixed.buffer.length());
        }
        return mixed;
    }
}
