package pickupbuffer.input;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.csv.Header;
import pickupbuffer.input.formats.RowReader;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.CellMemo;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.FlagText;
import pickupbuffer.input.table.Row;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.time.TimeParser;

/** Reads the columns that say whether a row counts: {@code deleted}, {@code is_test} and {@code change_type}. */
final class RowFlags {
    /** What the columns say of a row. Where they differ, the later one here wins. */
    enum Verdict {
        LIVE,
        UNREADABLE,
        TEST,
        DELETED,
        /** A change feed's copy of a row as it was before an update. */
        BEFORE_IMAGE;

        boolean excludesRow() {
            return compareTo(TEST) >= 0;
        }
    }

    private static final Pattern DELETE = Pattern.compile("(?i)d|delete|-d|1");
    private static final Pattern BEFORE_UPDATE = Pattern.compile("(?i)update_before|update_preimage|-u|3");
    private static final Pattern UPSERT =
            Pattern.compile("(?i)[icru24]|insert|update|upsert|update_after|update_postimage|\\+[iu]");

    /** The column that could not be read, after {@link Verdict#UNREADABLE}. */
    Column unreadable;

    private final Row row;
    private final List<TimeParser> inEitherOrder =
            Arrays.asList(new TimeParser(DateOrder.DAY_FIRST, false), new TimeParser(DateOrder.MONTH_FIRST, false));
    private final CellMemo<Verdict> deletes = new CellMemo<>(flag -> parseFlag(flag, Verdict.DELETED));
    private final CellMemo<Verdict> tests = new CellMemo<>(flag -> parseFlag(flag, Verdict.TEST));
    private final CellMemo<Verdict> changes = new CellMemo<>(this::parseChange);
    /** The digits are SQL Server's. A column named {@code op} may come from a tool that numbers changes otherwise. */
    private final boolean digitsAreKnown;

    private Verdict verdict;

    RowFlags(RowReader reader, TableDescription description) {
        row = reader.row();
        String name = reader.columns().found().getOrDefault(Column.CHANGE_TYPE, "");
        digitsAreKnown =
                description.needs(Column.CHANGE_TYPE) || !Header.plainName(name).matches("(.*\\.)?op");
    }

    Verdict read() {
        verdict = Verdict.LIVE;
        for (Cell flag : row.deletedFlags) {
            add(Column.DELETED, flag, deletes);
        }
        add(Column.IS_TEST, row.cell(Column.IS_TEST), tests);
        add(Column.CHANGE_TYPE, row.cell(Column.CHANGE_TYPE), changes);
        return verdict;
    }

    private void add(Column column, Cell cell, CellMemo<Verdict> parser) {
        Verdict said = cell.isEmpty() ? Verdict.LIVE : parser.of(cell);

        if (said.compareTo(verdict) > 0) {
            verdict = said;
            unreadable = column;
        }
    }

    /** A flag may be a time, and some times stand for empty. */
    private Verdict parseFlag(Cell flag, Verdict ifSet) {
        inEitherOrder.forEach(times -> times.read(flag));
        if (flag.isEmpty() || FlagText.isFalse(flag)) {
            return Verdict.LIVE;
        }
        return flag.kind() != Cell.Kind.TEXT || FlagText.isTrue(flag) ? ifSet : Verdict.UNREADABLE;
    }

    private Verdict parseChange(Cell change) {
        change.undoFloat();
        if (!digitsAreKnown && StringUtils.isNumeric(change)) {
            return Verdict.UNREADABLE;
        } else if (DELETE.matcher(change).matches()) {
            return Verdict.DELETED;
        } else if (BEFORE_UPDATE.matcher(change).matches()) {
            return Verdict.BEFORE_IMAGE;
        }
        return UPSERT.matcher(change).matches() ? Verdict.LIVE : Verdict.UNREADABLE;
    }
}
