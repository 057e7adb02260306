package pickupbuffer.input.decode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import pickupbuffer.common.Lists;
import pickupbuffer.input.batch.Cells;
import pickupbuffer.input.batch.RowBatch;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.FlagText;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.input.time.TimeParser;
import pickupbuffer.rules.Version;

/**
 * Decodes the columns that say whether a row counts, such as {@code deleted}, {@code is_test} and {@code change_type}.
 */
public final class FlagDecoder {
    private final List<TimeParser> inEitherOrder =
            Arrays.asList(new TimeParser(DateOrder.DAY_FIRST, false), new TimeParser(DateOrder.MONTH_FIRST, false));
    private final List<FlagColumn> columns = new ArrayList<>();
    private final Flag[] flags = new Flag[RowBatch.MAX_ROWS];
    /** Null if the file has no {@code change_type}. */
    private FlagColumn changes;

    /** One of the file's columns that hold a flag. */
    public static final class FlagColumn {
        public final Column column;

        private final int index;
        private final RepeatedValueDecoder<Flag> decoder;

        private FlagColumn(Column column, int index, Function<Cell, Flag> rule) {
            this.column = column;
            this.index = index;
            decoder = new RepeatedValueDecoder<>(cell -> cell.isEmpty() ? Flag.LIVE : rule.apply(cell));
        }

        public Cells cellsIn(RowBatch batch) {
            return batch.allCells(column).get(index);
        }
    }

    /** For all batches with the columns of this one. */
    FlagDecoder(RowBatch batch, TableDescription description) {

        add(batch, Column.DELETED, cell -> parseFlag(cell, Flag.DELETED));
        add(batch, Column.IS_TEST, cell -> parseFlag(cell, Flag.TEST));
        add(batch, Column.FIVETRAN_ACTIVE, cell -> FlagText.isFalse(cell.text) ? Flag.NO_VERSION : Flag.LIVE);
        if (batch.has(Column.CHANGE_TYPE)) {
            ChangeTypes types =
                    new ChangeTypes(batch.columns.nameOf(Column.CHANGE_TYPE), description.needs(Column.CHANGE_TYPE));
            changes = new FlagColumn(Column.CHANGE_TYPE, 0, types::of);
            columns.add(changes);
        }
    }

    public Flag at(int row) {
        return flags[row];
    }

    /** What {@code change_type} alone says. */
    public Version.Change change(int row) {
        Flag said = changes == null ? Flag.LIVE : changes.decoder.at(row);
        if (said == Flag.INSERTED) {
            return Version.Change.INSERT;
        }
        return said == Flag.AFTER_IMAGE ? Version.Change.AFTER_IMAGE : Version.Change.OTHER;
    }

    /** For a row whose flag is {@link Flag#UNREADABLE}. */
    public FlagColumn firstUnreadable(int row) {
        return Lists.filter(columns, each -> each.decoder.at(row) == Flag.UNREADABLE)
                .get(0);
    }

    void decode(RowBatch batch) {
        Arrays.fill(flags, Flag.LIVE);
        for (FlagColumn each : columns) {
            each.decoder.decode(each.cellsIn(batch), batch.size());
            for (int row = 0; row < batch.size(); row++) {
                Flag said = each.decoder.at(row);
                if (said.compareTo(flags[row]) > 0) {
                    flags[row] = said;
                }
            }
        }
    }

    private void add(RowBatch batch, Column column, Function<Cell, Flag> rule) {
        for (int index = 0; index < batch.allCells(column).size(); index++) {
            columns.add(new FlagColumn(column, index, rule));
        }
    }

    /** A flag may be a time, and some times stand for empty. */
    private Flag parseFlag(Cell cell, Flag ifSet) {
        TimeKind asTime = inEitherOrder.stream()
                .map(times -> times.read(cell.text).kind)
                .filter(kind -> kind != TimeKind.UNREADABLE)
                .findFirst()
                .orElse(TimeKind.UNREADABLE);
        if (asTime == TimeKind.EMPTY || FlagText.isFalse(cell.text)) {
            return Flag.LIVE;
        }
        return asTime != TimeKind.UNREADABLE || FlagText.isTrue(cell.text) ? ifSet : Flag.UNREADABLE;
    }
}
