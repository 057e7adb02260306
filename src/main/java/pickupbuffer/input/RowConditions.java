package pickupbuffer.input;

import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.ConditionCell;
import pickupbuffer.input.table.FlagText;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.time.TimeParser;

/** Tests a row against every {@code --where}. */
final class RowConditions {
    private final ConditionCell[] conditions;
    private final TimeParser times;
    private final Cell asTime = new Cell();

    RowConditions(Row row, TimeParser times) {
        conditions = row.conditions;
        this.times = times;
    }

    boolean allHold() {
        for (ConditionCell tested : conditions) {
            boolean isEmpty = tested.cell.isEmpty() || (tested.condition.namesEmpty && standsForNoTime(tested));
            if (!tested.condition.holds(tested.cell, isEmpty)) {
                return false;
            }
        }
        return true;
    }

    /** Where we read times, one such as 0000-00-00 is empty. A flag may be a time, but its 0 means false. */
    private boolean standsForNoTime(ConditionCell tested) {
        boolean mayBeTime = false;
        for (Column column : tested.alsoReadAs) {
            boolean isFlag = column == Column.DELETED || column == Column.IS_TEST;
            mayBeTime |= column.isTime() || (isFlag && !FlagText.isFalse(tested.cell));
        }
        if (!mayBeTime) {
            return false;
        }
        asTime.copy(tested.cell);
        times.read(asTime);
        return asTime.isEmpty();
    }
}
