package pickupbuffer.input.table;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A column that the file has in parts, such as an airline and a number, or a date and a time. */
final class JoinedCell {
    /** A date that was stored as a timestamp. */
    private static final Pattern MIDNIGHT = Pattern.compile("[ T]00:00(:00(\\.0+)?)?Z?$");

    final Cell whole = new Cell();

    private final Column column;
    private final List<Cell> parts;
    private final RowId uuid = new RowId();

    JoinedCell(Column column, List<Cell> parts) {
        this.column = column;
        this.parts = parts;
    }

    void join() {
        parts.forEach(Cell::undoFloat);
        whole.setText(column == Column.ORDER_ID ? asId() : asWords());
    }

    /** Each part follows its length, so that 1+23 and 12+3 differ. It is empty if its first part is. */
    private String asId() {
        StringBuilder id = new StringBuilder();
        for (Cell part : parts) {
            if (part.isRoundedNumber()) {
                return part.toString();
            }
            String text = part.isEmpty() ? "" : Normalizer.normalize(part.toString(), Normalizer.Form.NFC);
            text = uuid.setUuid(text) ? text.replace("-", "").toLowerCase(Locale.ROOT) : text;
            id.append(text.length()).append(':').append(text);
        }
        return parts.get(0).isEmpty() ? "" : id.toString();
    }

    /** It is empty if its last part is: a cancelled order may keep its day, and have no time. */
    private String asWords() {
        StringJoiner text = new StringJoiner(" ");
        Cell last = parts.get(parts.size() - 1);
        for (Cell part : parts.subList(0, parts.size() - 1)) {
            text.add(part.isEmpty() ? "" : MIDNIGHT.matcher(part.toString()).replaceFirst(""));
        }
        return last.isEmpty() ? "" : text.add(last.toString()).toString();
    }
}
