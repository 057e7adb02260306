package pickupbuffer.input.table;

import static java.util.stream.Collectors.toList;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.Strings;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.settings.Values;

/** One {@code --where}: a column of the user's, and the values that it must have or must not. */
public final class Condition {
    public final String column;

    /** Whether one of the values is empty. */
    public final boolean namesEmpty;

    private final boolean wanted;
    private final List<String> values;

    Condition(String text) {
        String[] sides = text.split("=", 2);
        Values.require(sides.length == 2, "give COLUMN=A,B or COLUMN!=A,B");
        wanted = !sides[0].trim().endsWith("!");
        column = Strings.CS.removeEnd(sides[0].trim(), "!").trim();
        Values.require(!Header.plainName(column).isEmpty(), "give a column's name before the =");
        Values.require(!sides[1].startsWith("="), "give one =, as in COLUMN=A,B");
        values = Arrays.stream(sides[1].split(",", -1)).map(Condition::plain).collect(toList());
        namesEmpty = values.contains("");
    }

    /** The caller says whether the cell is empty, since in a column of times more spellings are. */
    public boolean holds(Cell cell, boolean isEmpty) {
        boolean isListed = (isEmpty && namesEmpty)
                || values.contains(plain(cell.toString()))
                || values.contains(plain(cell.withoutFloat().toString()));
        return isListed == wanted;
    }

    private static String plain(String value) {
        String trimmed = value.trim().toLowerCase(Locale.ROOT);
        return Normalizer.normalize(trimmed, Normalizer.Form.NFC);
    }
}
