package pickupbuffer.input.table;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** One of our columns that the file has in parts, such as an airline and a number, or a date and a time. */
final class JoinedCell {
    /** A date that was stored as a timestamp. */
    private static final Pattern MIDNIGHT = Pattern.compile("[ T]00:00(:00(\\.0+)?)?Z?$");

    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(-?\\p{XDigit}{4}){4}\\p{XDigit}{8}");

    final Cell whole = new Cell();
    private final Column column;
    private final List<Cell> parts;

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
            text = UUID.matcher(text).matches() ? text.replace("-", "").toLowerCase(Locale.ROOT) : text;
            id.append(text.length()).append(':').append(text);
        }
        return parts.get(0).isEmpty() ? "" : id.toString();
    }

    /** It is empty if its last part is: a cancelled order may keep its day, and have no time. */
    private String asWords() {
        StringBuilder text = new StringBuilder();
        Cell last = parts.get(parts.size() - 1);
        for (Cell part : parts.subList(0, parts.size() - 1)) {
            text.append(part.isEmpty() ? "" : MIDNIGHT.matcher(part.toString()).replaceFirst(""))
                    .append(' ');
        }
        return last.isEmpty() ? "" : text + last.toString();
    }
}
