package pickupbuffer.input.formats;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Tells the keys of a JSON file that name columns from those that may be data, as in a file that is keyed by
 * passengers' names. A column's name comes back on line after line, and a passenger's does not.
 */
final class JsonKeyCounts {
    private final Map<String, Integer> linesWithKey = new HashMap<>();
    private int lines;

    /** Takes the top-level keys of one line. */
    void addLine(Set<String> keys) {
        lines++;
        keys.forEach(key -> linesWithKey.merge(key, 1, Integer::sum));
    }

    /** Beside columns that we know, a key need only be repeated. With none, it must be on most lines. */
    boolean namesAColumn(String key, boolean besideKnownColumns) {
        int needed = besideKnownColumns ? Math.min(2, lines) : Math.max(2, lines / 2 + 1);
        return linesWithKey.getOrDefault(key, 0) >= needed;
    }
}
