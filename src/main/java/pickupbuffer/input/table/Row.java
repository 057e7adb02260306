package pickupbuffer.input.table;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;

/** The current row of a file, whatever its format. A column that the file lacks is always empty. */
@SuppressWarnings("EnumOrdinal") // An array by ordinal is the quickest map, and this is on the path of every row.
public final class Row {
    /** Why the line could not be split into its columns, or null. The cells mean nothing if it is set. */
    public String damage;

    /** A table may have both {@code is_deleted} and {@code deleted_at}, and either deletes. */
    public Cell[] deletedFlags = {};

    /** The times in parts that take their date from the scheduled landing's column, the actual landing first. */
    public Column[] sharesScheduledDate = {};

    private final Cell[] cells = new Cell[Column.values().length];
    private final Set<Column> present = EnumSet.noneOf(Column.class);

    private Condition[] conditions = {};
    private Cell[] conditionCells = {};
    private JoinedCell[] joined = {};

    public Row() {
        Arrays.setAll(cells, column -> new Cell());
    }

    public Cell cell(Column column) {
        return cells[column.ordinal()];
    }

    public boolean has(Column column) {
        return present.contains(column);
    }

    public boolean meetsConditions() {
        for (int i = 0; i < conditions.length; i++) {
            if (!conditions[i].holds(conditionCells[i])) {
                return false;
            }
        }
        return true;
    }

    /** Must follow the filling of its cells. */
    public void joinParts() {
        for (JoinedCell cell : joined) {
            cell.join();
        }
    }

    void provide(Column column, JoinedCell parts) {
        provide(column, parts.whole);
        joined = ArrayUtils.add(joined, parts);
    }

    /** Declares that the file has this column. Two of our columns may share one cell. */
    void provide(Column column, Cell cell) {
        present.add(column);
        cells[column.ordinal()] = cell;
        if (column == Column.DELETED) {
            deletedFlags = ArrayUtils.add(deletedFlags, cell);
        }
    }

    void provide(Condition condition, Cell cell) {
        conditions = ArrayUtils.add(conditions, condition);
        conditionCells = ArrayUtils.add(conditionCells, cell);
    }
}
