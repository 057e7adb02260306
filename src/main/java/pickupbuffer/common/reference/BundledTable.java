package pickupbuffer.common.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.csv.Dialect;

/** Reads a CSV that the jar carries. */
final class BundledTable {
    private BundledTable() {}

    /** A table of two columns, from the first to the second, in its order. */
    static Map<String, String> readPairs(String name) {
        Map<String, String> pairs = new LinkedHashMap<>();
        read(name, Function.identity()).forEach(cells -> pairs.put(cells.get(0), cells.get(1)));
        return Collections.unmodifiableMap(pairs);
    }

    static <T> List<T> read(String name, Function<List<String>, T> parser) {
        List<T> rows = new ArrayList<>();
        try (Reader text = new InputStreamReader(BundledTable.class.getResourceAsStream(name), UTF_8)) {
            CsvRecords records = new CsvRecords(text, Dialect.COMMA);
            records.next();
            while (records.next()) {
                rows.add(parser.apply(records.texts()));
            }
        } catch (IOException brokenJar) {
            throw new UncheckedIOException(brokenJar);
        }
        return Collections.unmodifiableList(rows);
    }
}
