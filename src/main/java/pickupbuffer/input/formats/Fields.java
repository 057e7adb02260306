package pickupbuffer.input.formats;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import pickupbuffer.common.csv.Header;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.ColumnMatch;

/** A typed file's columns, and then the fields inside them that could be wanted, under paths such as flight.no. */
final class Fields<T> {
    /** A column or a field, in its format's own terms. */
    static final class Field<T> {
        final String name;
        /** From the column down to the field. */
        final List<T> path;

        private Field(String name, List<T> path) {
            this.name = name;
            this.path = path;
        }

        T leaf() {
            return path.get(path.size() - 1);
        }
    }

    private final List<Field<T>> all = new ArrayList<>();
    private final int topLevel;

    /** The function gives the fields of a record by name, and none for anything else. */
    Fields(Map<String, T> columns, Function<T, Map<String, T>> inside, Set<String> wantedNames) {
        columns.forEach((name, column) -> all.add(new Field<>(name, Collections.singletonList(column))));
        topLevel = all.size();
        for (int next = 0; next < all.size(); next++) {
            Field<T> record = all.get(next);
            String prefix = Header.plainName(record.name) + ".";
            // One level is always listed, so that a message or `inspect` can show it.
            if (next < topLevel || wantedNames.stream().anyMatch(name -> name.startsWith(prefix))) {
                inside.apply(record.leaf()).forEach((name, field) -> {
                    List<T> path = new ArrayList<>(record.path);
                    path.add(field);
                    all.add(new Field<>(record.name + "." + name, path));
                });
            }
        }
    }

    static <T> Map<String, T> byName(List<T> fields, Function<T, String> name) {
        Map<String, T> named = new LinkedHashMap<>();
        fields.forEach(field -> named.put(name.apply(field), field));
        return named;
    }

    /** The cell of each field that the run reads. It refuses a file that lacks one. */
    Map<Field<T>, Cell> bindTo(RowReader reader) {
        ColumnMatch match =
                reader.input.match(all.stream().map(field -> field.name).collect(toList()), topLevel);
        RowReader.requireColumns(match, reader.file());
        Map<Field<T>, Cell> cells = new LinkedHashMap<>();
        reader.bind(match).forEach((place, cell) -> cells.put(all.get(place), cell));
        return cells;
    }
}
