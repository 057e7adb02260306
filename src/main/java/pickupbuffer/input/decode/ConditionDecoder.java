package pickupbuffer.input.decode;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Condition;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.FlagText;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.input.time.TimeParser;

/** Tests each row against every {@code --where}. */
public final class ConditionDecoder {
    private final Map<Condition, RepeatedValueDecoder<Boolean>> tests = new LinkedHashMap<>();
    private final boolean[] allHold = new boolean[RowBatch.MAX_ROWS];
    private final TimeParser times;

    /** For all batches with the columns of this one. */
    ConditionDecoder(RowBatch batch, TableDescription description, DateOrder dateOrder) {
        times = new TimeParser(dateOrder, description.ignoreOffsets);
        for (Condition condition : description.conditions) {
            Set<Column> readAs = batch.columns.columnsTestedBy(condition);
            tests.put(condition, new RepeatedValueDecoder<>(cell -> holdsFor(condition, cell, readAs)));
        }
    }

    public boolean allHold(int row) {
        return allHold[row];
    }

    /** In the order that they were given. */
    public Set<Condition> all() {
        return Collections.unmodifiableSet(tests.keySet());
    }

    public boolean holds(Condition condition, int row) {
        return tests.get(condition).at(row);
    }

    void decode(RowBatch batch) {
        Arrays.fill(allHold, true);
        tests.forEach((condition, test) -> {
            test.decode(batch.cells(condition), batch.size());
            for (int row = 0; row < batch.size(); row++) {
                allHold[row] &= test.at(row);
            }
        });
    }

    private boolean holdsFor(Condition condition, Cell cell, Set<Column> readAs) {
        return condition.holds(cell, cell.isEmpty() || (condition.namesEmpty && standsForNoTime(cell, readAs)));
    }

    /** Where we read times, one such as 0000-00-00 is empty. A flag may be a time, but its 0 means false. */
    private boolean standsForNoTime(Cell cell, Set<Column> readAs) {
        boolean isFlag = readAs.contains(Column.DELETED) || readAs.contains(Column.IS_TEST);
        boolean mayBeTime = readAs.stream().anyMatch(Column::isTime) || (isFlag && !FlagText.isFalse(cell.text));
        return mayBeTime && times.read(cell.text).kind == TimeKind.EMPTY;
    }
}
