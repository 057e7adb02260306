package pickupbuffer.input.decode;

import java.util.function.Function;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.Cell;

/** For a column with few different values, such as airports or statuses. It applies its rule to each spelling once. */
public final class RepeatedValueDecoder<T> extends TextDecoder {
    private final RememberedResults<T> remembered;
    private Object[] results = new Object[RowBatch.MAX_ROWS];

    RepeatedValueDecoder(Function<Cell, T> rule) {
        remembered = new RememberedResults<>(rule);
    }

    @SuppressWarnings("unchecked") // Only the rule's results are stored.
    public T at(int row) {
        return (T) results[indexOf(row)];
    }

    @Override
    void decodeEach(TextCells values, int count) {
        if (results.length < count) {
            results = new Object[count];
        }
        for (int index = 0; index < count; index++) {
            results[index] = remembered.of(values, index);
        }
    }
}
