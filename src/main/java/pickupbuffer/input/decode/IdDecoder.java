package pickupbuffer.input.decode;

import java.text.Normalizer;
import java.util.stream.Stream;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.batch.RowId;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.Cell;

/** Decodes order ids, from their bytes straight to their words. */
public final class IdDecoder {
    private final RowId[] ids =
            Stream.generate(RowId::new).limit(RowBatch.MAX_ROWS).toArray(RowId[]::new);

    private Cells column;

    /** Empty if the cell holds no usable id. */
    public RowId at(int row) {
        return ids[row];
    }

    /** Why the id is empty. */
    public RejectCause problem(int row) {
        Cell cell = column.at(row);
        if (cell.isEmpty()) {
            return RejectCause.EMPTY;
        }
        return cell.isMisdecoded() ? RejectCause.WRONG_ENCODING : RejectCause.RUINED;
    }

    void decode(Cells cells, int rows) {
        column = cells;
        TextCells text = cells.asText(rows);
        for (int row = 0; row < rows; row++) {
            RowId id = ids[row];
            id.setText(text, row);
            if (!id.isUuid() && !id.isEmpty() && !text.isPlain(row)) {
                id.setText(TextCells.of(plainSpelling(text.at(row))), 0);
            }
        }
    }

    /** The one spelling that all those of an id share. It is empty for a cell that identifies nothing. */
    private static String plainSpelling(Cell cell) {
        Cell id = cell.withoutFloat();
        boolean unusable = id.isEmpty() || id.isRoundedNumber() || id.isMisdecoded();
        return unusable ? "" : Normalizer.normalize(id.text, Normalizer.Form.NFC);
    }
}
