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
    }

    public boolean holds(Cell cell) {
        if ((cell.isEmpty() && values.contains("")) || values.contains(plain(cell.toString()))) {
            return wanted;
        }
        cell.undoFloat();
        return values.contains(plain(cell.toString())) == wanted;
    }

    private static String plain(String value) {
        String trimmed = value.trim().toLowerCase(Locale.ROOT);
        return Normalizer.normalize(trimmed, Normalizer.Form.NFC);
    }
}
