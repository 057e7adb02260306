package pickupbuffer.input.table;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import pickupbuffer.csv.Header;
import pickupbuffer.problem.Quoting;
import pickupbuffer.problem.UnusableInputException;

/** Where our columns are among one file's. */
public final class ColumnMatch {
    private final TableOptions options;
    private final List<String> names;
    private final Map<Column, List<Integer>> candidates = new EnumMap<>(Column.class);

    public ColumnMatch(TableOptions options, List<String> names) {
        this.options = options;
        this.names = names;
        List<String> plain = names.stream().map(Header::plainName).collect(toList());
        for (Column column : options.table.columns()) {
            String wanted = Header.plainName(options.nameOf(column));
            List<Integer> found = where(index -> plain.get(index).equals(wanted));
            if (found.isEmpty()) {
                // Hive's command line puts the table's name in front.
                found = where(index -> plain.get(index).endsWith("." + wanted));
            }
            candidates.put(column, wanted.isEmpty() ? Collections.emptyList() : found);
        }
    }

    /** The column's position, or -1. */
    public int indexOf(Column column) {
        List<Integer> found = candidates.getOrDefault(column, Collections.emptyList());
        return found.isEmpty() ? -1 : found.get(0);
    }

    /** The needed columns that are neither here nor among those known by other means. */
    public List<Column> lacking(Set<Column> known) {
        return candidates.keySet().stream()
                .filter(column -> options.needs(column) && indexOf(column) < 0 && !known.contains(column))
                .collect(toList());
    }

    public void requireUsable(String file, Set<Column> known, String lastResort) {
        List<Column> lacking = lacking(known);
        if (!lacking.isEmpty()) {
            boolean landingTimes = options.table == Table.ORDERS
                    && (lacking.contains(Column.SCHEDULED_LANDING) || lacking.contains(Column.ACTUAL_LANDING));
            throw new UnusableInputException(file + " has no column named "
                    + lacking.stream().map(options::nameOf).collect(joining(" or "))
                    + ". It has "
                    + names.stream().limit(30).map(Quoting::quoted).collect(joining(", "))
                    + ".\nIf yours has another name, give "
                    + options.settings.column.option() + " " + lacking.get(0) + "=YOUR_NAME."
                    + (!landingTimes
                            ? ""
                            : options.joined
                                    ? " For the flights table's zone, give --flights-time-zone."
                                    : " If landing times are in another table, give --flights PATH.")
                    + lastResort);
        }
        candidates.forEach((column, found) -> {
            if (found.size() > 1) {
                throw new UnusableInputException(file + " has more than one column that could be " + column + ": "
                        + found.stream()
                                .map(index -> Quoting.quoted(names.get(index)))
                                .collect(joining(" and ")) + ". Rename or remove the one that is not.");
            }
        });
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, names.size()).filter(test).boxed().collect(toList());
    }
}
