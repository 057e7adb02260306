package pickupbuffer.input.batch;

import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import pickupbuffer.common.Lists;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.ColumnMatch;
import pickupbuffer.input.table.Condition;

/** Consecutive rows of one file, as read-only columns. The object is used again until the file's columns change. */
public final class RowBatch {
    /** Not a power of two, or the same row of every column would compete for one place in the processor's cache. */
    public static final int MAX_ROWS = 1000;

    private static final Cells LACKING = DictionaryCells.constant("");

    public final String file;
    /** Where our columns are among the file's. */
    public final ColumnMatch columns;

    final Map<Integer, Supplier<Cells>> byPlace = new HashMap<>();
    /** Only those that the file has. A column's cells may be of another kind from one batch to the next. */
    final Map<Column, List<Supplier<Cells>>> byColumn = new EnumMap<>(Column.class);
    /** The same for a feed's copy of the row from before the change. */
    final Map<Column, List<Supplier<Cells>>> byColumnBefore = new EnumMap<>(Column.class);
    /** Of each row's line or record in its file. */
    final long[] numbers = new long[MAX_ROWS];

    final String[] damage = new String[MAX_ROWS];
    int size;
    Optional<UnterminatedRow> unterminated = Optional.empty();

    private final LongFunction<String> placeOfNumber;

    RowBatch(String file, ColumnMatch columns, LongFunction<String> placeOfNumber) {
        this.file = file;
        this.columns = columns;
        this.placeOfNumber = placeOfNumber;
    }

    public int size() {
        return size;
    }

    public boolean has(Column column) {
        return byColumn.containsKey(column) || byColumnBefore.containsKey(column);
    }

    /** A column that the file lacks is always empty. */
    public Cells cells(Column column) {
        return byColumn.containsKey(column) ? byColumn.get(column).get(0).get() : LACKING;
    }

    public boolean hasImageBefore() {
        return !byColumnBefore.isEmpty();
    }

    /** The column, but with the chosen rows as they were before their change, if the file has that. */
    public Cells cells(Column column, BitSet fromBefore) {
        if (fromBefore.isEmpty() || !byColumnBefore.containsKey(column)) {
            return cells(column);
        }
        return MixedCells.of(cells(column), byColumnBefore.get(column).get(0).get(), fromBefore, size);
    }

    /** A table may have both {@code is_deleted} and {@code deleted_at}. It has at most one of any other column. */
    public List<Cells> allCells(Column column) {
        return Lists.map(byColumn.getOrDefault(column, Collections.emptyList()), Supplier::get);
    }

    /** The column that a {@code --where} tests. */
    public Cells cells(Condition condition) {
        return columns.placeOf(condition).map(byPlace::get).map(Supplier::get).orElse(LACKING);
    }

    /** Whether the line could not be split into its columns. Its cells are then empty. */
    public boolean isDamaged(int row) {
        return damage[row] != null;
    }

    /** What is wrong with a damaged line, in words that hold nothing of it. */
    public String damage(int row) {
        return damage[row];
    }

    /** Where the row is in its file, such as "line 12". Finding that can take a moment. */
    public String place(int row) {
        return placeOfNumber.apply(numbers[row]);
    }

    /** Whether the file may have been cut in this row: in the given column or, with none, short of some cells. */
    public boolean mayBeCutAt(int row, Optional<Column> column) {
        if (row != size - 1 || !unterminated.isPresent()) {
            return false;
        }
        UnterminatedRow last = unterminated.get();
        return column.map(ours ->
                        !columns.isInParts(ours) && columns.placesOf(ours).contains(last.placeOfLastCell))
                .orElse(last.lacksCells);
    }
}
