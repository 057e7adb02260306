package pickupbuffer.input;

import java.util.Optional;
import pickupbuffer.common.text.Masking;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.decode.DecodedBatch;
import pickupbuffer.input.decode.RejectCause;
import pickupbuffer.input.table.Column;
import pickupbuffer.summary.RejectedRow;

/** Why a row is rejected: the first of its cells that cannot be read. */
public final class Rejection {
    /** Empty when the line could not be split into its columns. */
    final Optional<Column> column;

    final RejectCause cause;

    private final Cells cells;

    private Rejection(Optional<Column> column, RejectCause cause, Cells cells) {
        this.column = column;
        this.cause = cause;
        this.cells = cells;
    }

    static Rejection ofDamagedLine() {
        return new Rejection(Optional.empty(), RejectCause.WRONG_WIDTH, null);
    }

    static Rejection of(Column column, Cells cells, RejectCause cause) {
        return new Rejection(Optional.of(column), cause, cells);
    }

    /** The row as {@code rejects} lists it, with its value masked. */
    public RejectedRow describe(DecodedBatch batch, int row) {
        RowBatch read = batch.source();
        Optional<String> name = column.map(Column::toString);
        String value = name.isPresent() ? Masking.ofColumn(name.get(), cells.at(row).text) : read.damage(row);
        return new RejectedRow(
                batch.description.table.toString(), read.file, read.place(row), name, value, cause.words);
    }
}
