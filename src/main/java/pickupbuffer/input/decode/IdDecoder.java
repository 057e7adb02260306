package pickupbuffer.input.decode;

import java.util.stream.Stream;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.RowId;

/** Decodes order ids, from their characters straight to their words. */
public final class IdDecoder {
    private final RowId[] ids =
            Stream.generate(RowId::new).limit(RowBatch.MAX_ROWS).toArray(RowId[]::new);
    private final Cell view = new Cell();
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
        for (int row = 0; row < rows; row++) {
            cells.read(row, view);
            Cell id = view.withoutFloat();
            if (id.isEmpty() || id.isRoundedNumber()) {
                ids[row].clear();
            } else {
                ids[row].setText(id);
            }
        }
    }
}
