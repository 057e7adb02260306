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

    public ConditionCell[] conditions = {};

    private final Cell[] cells = new Cell[Column.values().length];
    private final Set<Column> present = EnumSet.noneOf(Column.class);

    private JoinedCell[] joined = {};

    /** Each copy is of the original at the same index. */
    private Cell[] copies = {};

    private Cell[] originals = {};

    public Row() {
        Arrays.setAll(cells, column -> new Cell());
    }

    public Cell cell(Column column) {
        return cells[column.ordinal()];
    }

    public boolean has(Column column) {
        return present.contains(column);
    }

    /** The cell that the reader filled, which {@link #cell} may be a copy of. */
    public Cell originalCell(Column column) {
        int copy = ArrayUtils.indexOf(copies, cell(column));
        return copy < 0 ? cell(column) : originals[copy];
    }

    /** Fills the cells that are made from others. A reader calls it once it has filled its own. */
    public void complete() {
        for (int i = 0; i < copies.length; i++) {
            copies[i].copy(originals[i]);
        }
        for (JoinedCell cell : joined) {
            cell.join();
        }
    }

    /** A cell that takes the original's value in every row. */
    Cell copyOf(Cell original) {
        Cell copy = new Cell();
        copies = ArrayUtils.add(copies, copy);
        originals = ArrayUtils.add(originals, original);
        return copy;
    }

    void provide(Column column, JoinedCell parts) {
        provide(column, parts.whole);
        joined = ArrayUtils.add(joined, parts);
    }

    /** Declares that the file has this column. */
    void provide(Column column, Cell cell) {
        present.add(column);
        cells[column.ordinal()] = cell;
        if (column == Column.DELETED) {
            deletedFlags = ArrayUtils.add(deletedFlags, cell);
        }
    }

    void provide(ConditionCell condition) {
        conditions = ArrayUtils.add(conditions, condition);
    }
}
