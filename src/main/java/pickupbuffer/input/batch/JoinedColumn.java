package pickupbuffer.input.batch;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;

/** A column that the file has in parts, such as an airline and a number, or a date and a time. */
final class JoinedColumn {
    /** A date that was stored as a timestamp. */
    private static final Pattern MIDNIGHT = Pattern.compile("[ T]00:00(:00(\\.0+)?)?Z?$");

    final ColumnWriter whole;

    private final Column column;
    private final List<Supplier<Cells>> parts;

    JoinedColumn(Column column, List<Supplier<Cells>> parts, ColumnWriter whole) {
        this.column = column;
        this.parts = parts;
        this.whole = whole;
    }

    void join(int row) {
        List<Cell> cells = new ArrayList<>(parts.size());
        for (Supplier<Cells> part : parts) {
            cells.add(part.get().at(row).withoutFloat());
        }
        whole.setText(row, column == Column.ORDER_ID ? asId(cells) : asWords(cells));
    }

    /** Each part follows its length, so that 1+23 and 12+3 differ. It is empty if its first part is. */
    private static String asId(List<Cell> parts) {
        StringBuilder id = new StringBuilder();
        for (Cell part : parts) {
            if (part.isRoundedNumber()) {
                return part.toString();
            }
            String text = part.isEmpty() ? "" : Normalizer.normalize(part.toString(), Normalizer.Form.NFC);
            text = RowId.isUuid(text) ? text.replace("-", "").toLowerCase(Locale.ROOT) : text;
            id.append(text.length()).append(':').append(text);
        }
        return parts.get(0).isEmpty() ? "" : id.toString();
    }

    /** It is empty if its last part is: a cancelled order may keep its day, and have no time. */
    private static String asWords(List<Cell> parts) {
        StringJoiner text = new StringJoiner(" ");
        Cell last = parts.get(parts.size() - 1);
        for (Cell part : parts.subList(0, parts.size() - 1)) {
            text.add(part.isEmpty() ? "" : MIDNIGHT.matcher(part.toString()).replaceFirst(""));
        }
        return last.isEmpty() ? "" : text.add(last.toString()).toString();
    }
}
