package pickupbuffer.input.table;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ArrayUtils;

/** The current row of a file, whatever its format. A column that the file lacks is always empty. */
@SuppressWarnings("EnumOrdinal") // An array by ordinal is the quickest map, and this is on the path of every row.
public final class Row {
    /** A date that was stored as a timestamp. */
    private static final Pattern MIDNIGHT = Pattern.compile("[ T]00:00(:00(\\.0+)?)?Z?$");

    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(-?\\p{XDigit}{4}){4}\\p{XDigit}{8}");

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
    private Runnable[] joins = {};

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
        for (Runnable join : joins) {
            join.run();
        }
    }

    /** Declares a column that the file has in parts, such as an airline and a number, or a date and a time. */
    void provideInParts(Column column, List<Cell> parts) {
        Cell whole = new Cell();
        provide(column, whole);
        joins = ArrayUtils.add(joins, () -> {
            parts.forEach(Cell::undoFloat);
            whole.setText(column == Column.ORDER_ID ? asId(parts) : asWords(parts));
        });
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

    /** Each part follows its length, so that 1+23 and 12+3 differ. It is empty if its first part is. */
    private static String asId(List<Cell> parts) {
        StringBuilder id = new StringBuilder();
        for (Cell part : parts) {
            if (part.isRoundedNumber()) {
                return part.toString();
            }
            String text = part.isEmpty() ? "" : Normalizer.normalize(part.toString(), Normalizer.Form.NFC);
            text = UUID.matcher(text).matches() ? text.replace("-", "").toLowerCase(Locale.ROOT) : text;
            id.append(text.length()).append(':').append(text);
        }
        return parts.get(0).isEmpty() ? "" : id.toString();
    }

    /** It is empty if its last part is: a cancelled order may keep its day, and have no time. */
    private static String asWords(List<Cell> parts) {
        StringBuilder text = new StringBuilder();
        Cell last = parts.get(parts.size() - 1);
        for (Cell part : parts.subList(0, parts.size() - 1)) {
            text.append(part.isEmpty() ? "" : MIDNIGHT.matcher(part.toString()).replaceFirst(""))
                    .append(' ');
        }
        return last.isEmpty() ? "" : text + last.toString();
    }
}
