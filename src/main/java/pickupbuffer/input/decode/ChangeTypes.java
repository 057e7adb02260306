package pickupbuffer.input.decode;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.csv.Header;
import pickupbuffer.input.table.Cell;

/** How change feeds spell the kind of a change. Case does not matter. */
final class ChangeTypes {
    private static final Map<String, Flag> BY_SPELLING = new HashMap<>();
    /** The digits are SQL Server's. A column of another name may come from a tool that numbers changes otherwise. */
    private static final List<String> NAMES_WITH_KNOWN_DIGITS = Arrays.asList("changetype", "$operation");

    static {
        add(Flag.DELETED, "d", "delete", "-d", "1");
        add(Flag.NO_VERSION, "update_before", "update_preimage", "update-delete", "-u", "3");
        add(Flag.INSERTED, "i", "c", "insert", "+i", "2");
        add(Flag.AFTER_IMAGE, "update_after", "update_postimage", "+u", "4");
        add(Flag.LIVE, "r", "u", "update", "upsert", "bootstrap-insert", "update-insert");
    }

    private final boolean digitsAreKnown;

    /** The name is the file's own for the column. */
    ChangeTypes(String name, boolean namedByUser) {
        String plain = Header.plainName(name);
        digitsAreKnown = namedByUser || NAMES_WITH_KNOWN_DIGITS.contains(plain.substring(plain.lastIndexOf('.') + 1));
    }

    Flag of(Cell cell) {
        String change = cell.withoutFloat().text.toLowerCase(Locale.ROOT);
        if (!digitsAreKnown && StringUtils.isNumeric(change)) {
            return Flag.UNREADABLE;
        }
        return BY_SPELLING.getOrDefault(change, Flag.UNREADABLE);
    }

    private static void add(Flag meaning, String... spellings) {
        for (String spelling : spellings) {
            BY_SPELLING.put(spelling, meaning);
        }
    }
}
