package pickupbuffer.input.batch;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import pickupbuffer.common.text.Utf8Buffer;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;

/**
 * A column that the file has in parts, such as an airline and a number, or a date and a time. A plain part is copied as
 * bytes, and only another becomes a string.
 */
final class JoinedColumn {
    /** A date that was stored as a timestamp. */
    private static final Pattern MIDNIGHT = Pattern.compile("[ T]00:00(:00(\\.0+)?)?Z?$");

    /** No date this short has a time after it. */
    private static final int DATE_BYTES = 10;

    final ColumnWriter whole;
    private final Column column;
    private final List<Supplier<Cells>> parts;

    // The text of the row that is being joined, and of the part that comes next.
    private final Utf8Buffer joined = new Utf8Buffer(64);
    private final Utf8Buffer part = new Utf8Buffer(64);

    JoinedColumn(Column column, List<Supplier<Cells>> parts, ColumnWriter whole) {
        this.column = column;
        this.parts = parts;
        this.whole = whole;
    }

    void join(int row) {
        joined.clear();
        if (column == Column.ORDER_ID) {
            joinId(row);
        } else {
            joinWords(row);
        }
        whole.setText(row, joined);
    }

    /** Each part follows its length, so that 1+23 and 12+3 differ. It is empty if its first part is. */
    private void joinId(int row) {
        for (int index = 0; index < parts.size(); index++) {
            Optional<Cell> notPlain = readPart(index, row);
            if (index == 0 && part.length() == 0) {
                return;
            }
            if (notPlain.isPresent() && notPlain.get().isRoundedNumber()) {
                // It stands for the whole id, which is then rejected as ruined.
                joined.clear();
                joined.append(part);
                return;
            }
            if (notPlain.isPresent() || part.length() >= RowId.UUID_DIGITS) {
                setPart(spellingInId(partText()));
            }
            joined.appendNumber(part.length());
            joined.appendAscii(':');
            joined.append(part);
        }
    }

    private static String spellingInId(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFC);
        return RowId.isUuid(text) ? text.replace("-", "").toLowerCase(Locale.ROOT) : text;
    }

    /** It is empty if its last part is: a cancelled order may keep its day, and have no time. */
    private void joinWords(int row) {
        int last = parts.size() - 1;
        for (int index = 0; index < last; index++) {
            readPart(index, row);
            if (part.length() > DATE_BYTES) {
                setPart(MIDNIGHT.matcher(partText()).replaceFirst(""));
            }
            joined.append(part);
            joined.appendAscii(' ');
        }
        readPart(last, row);
        if (part.length() == 0) {
            joined.clear();
        } else {
            joined.append(part);
        }
    }

    /** Fills {@link #part}, with nothing for a spelling of empty. Returns the cell, unless it was plain. */
    private Optional<Cell> readPart(int index, int row) {
        Cells cells = parts.get(index).get();
        part.clear();
        if (cells.appendIfPlain(row, part)) {
            return Optional.empty();
        }
        Cell cell = cells.at(row).withoutFloat();
        setPart(cell.isEmpty() ? "" : cell.text);
        return Optional.of(cell);
    }

    private String partText() {
        return part.text(0, part.length());
    }

    private void setPart(String text) {
        part.clear();
        part.append(text);
    }
}
