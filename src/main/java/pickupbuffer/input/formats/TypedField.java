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
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.table.ColumnMatch;

/** A column of a typed file, or a field inside one under a name such as flight.no, in its format's own terms. */
final class TypedField<T> {
    final String name;

    /** From the column down to the field. */
    final List<T> path;

    final T leaf;
    ColumnWriter column;

    private TypedField(String name, List<T> above, T leaf) {
        this.name = name;
        this.leaf = leaf;
        path = new ArrayList<>(above);
        path.add(leaf);
    }

    /**
     * The fields that the run reads, each with its column of the batch. It refuses a file that lacks one.
     *
     * @param inside gives the fields of a record by name, and none for anything else
     */
    static <T> List<TypedField<T>> bind(
            BatchReader reader, Map<String, T> columns, Function<T, Map<String, T>> inside) {
        Set<String> wanted = reader.input.description.wantedNames();
        List<TypedField<T>> all = new ArrayList<>();
        columns.forEach((name, column) -> all.add(new TypedField<>(name, Collections.emptyList(), column)));
        for (int next = 0; next < all.size(); next++) {
            TypedField<T> record = all.get(next);
            String prefix = Header.plainName(record.name) + ".";
            // One level is always listed, so that a message or `inspect` can show it.
            if (next < columns.size() || wanted.stream().anyMatch(name -> name.startsWith(prefix))) {
                Map<String, T> fields = inside.apply(record.leaf);
                fields.forEach(
                        (name, field) -> all.add(new TypedField<>(record.name + "." + name, record.path, field)));
            }
        }
        ColumnMatch match =
                reader.input.match(all.stream().map(field -> field.name).collect(toList()), columns.size());
        reader.requireColumns(match);
        reader.bind(match).forEach((place, column) -> all.get(place).column = column);
        all.removeIf(field -> field.column == null);
        return all;
    }

    static <T> Map<String, T> byName(List<T> fields, Function<T, String> name) {
        Map<String, T> named = new LinkedHashMap<>();
        fields.forEach(field -> named.put(name.apply(field), field));
        return named;
    }
}
