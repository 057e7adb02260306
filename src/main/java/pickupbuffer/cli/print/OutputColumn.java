package pickupbuffer.cli.print;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Json;

/** A named column of printed rows, and how its value is taken from a row. */
public final class OutputColumn<T> {
    final String name;

    /** Gives text, a number, a boolean, or null for an empty cell. */
    private final Function<T, Object> value;

    private OutputColumn(String name, Function<T, Object> value) {
        this.name = name;
        this.value = value;
    }

    static <T> OutputColumn<T> text(String name, Function<T, ?> value) {
        return new OutputColumn<>(name, row -> value.apply(row).toString());
    }

    static <T> OutputColumn<T> optionalText(String name, Function<T, Optional<?>> value) {
        return new OutputColumn<>(
                name, row -> value.apply(row).map(Object::toString).orElse(null));
    }

    static <T> OutputColumn<T> number(String name, Function<T, Number> value) {
        return new OutputColumn<>(name, value::apply);
    }

    static <T> OutputColumn<T> optionalNumber(String name, Function<T, Optional<? extends Number>> value) {
        return new OutputColumn<>(name, row -> value.apply(row).orElse(null));
    }

    static <T> OutputColumn<T> flag(String name, Predicate<T> value) {
        return new OutputColumn<>(name, value::test);
    }

    static <T> OutputColumn<T> optionalFlag(String name, Function<T, Optional<Boolean>> value) {
        return new OutputColumn<>(name, row -> value.apply(row).orElse(null));
    }

    /** The same columns, for rows that have one of these inside. */
    static <R, T> List<OutputColumn<R>> through(Function<R, T> part, List<OutputColumn<T>> columns) {
        return Lists.map(
                columns, column -> new OutputColumn<>(column.name, row -> column.value.apply(part.apply(row))));
    }

    static <T> List<Object> valuesOf(T row, List<OutputColumn<T>> columns) {
        return Lists.map(columns, column -> column.value.apply(row));
    }

    static <T> ObjectNode jsonOf(T row, List<OutputColumn<T>> columns) {
        ObjectNode json = Json.object();
        columns.forEach(column -> json.putPOJO(column.name, column.value.apply(row)));
        return json;
    }
}
