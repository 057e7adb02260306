package pickupbuffer.cli;

import static java.util.stream.Collectors.toList;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecordBase;
import org.apache.commons.io.function.Uncheck;
import pickupbuffer.common.csv.CsvOutput;
import pickupbuffer.common.settings.Values;
import pickupbuffer.common.text.Json;
import picocli.CommandLine.Option;

/** Prints rows of text, numbers and nulls in one of the styles, as they come. */
final class RowPrinter {
    /** A table's columns are as wide as its first rows need, and grow from then on. */
    private static final int ROWS_ALIGNED_AT_ONCE = 10_000;

    enum Style {
        CSV,
        JSON,
        TABLE
    }

    /** The options of a command that prints rows. */
    static final class Format {
        @Option(names = "--format", paramLabel = "csv|json|table")
        String name = "csv";

        @Option(names = "--json")
        boolean json;

        Style style() {
            return json ? Style.JSON : Values.parse("--format", name, Values.oneOf(Style.class));
        }
    }

    private final Style style;
    private final PrintWriter out;
    private List<String> names;
    private TextTable table;
    private long rows;

    RowPrinter(Style style, PrintWriter out) {
        this.style = style;
        this.out = out;
    }

    RowPrinter start(List<String> columns) {
        names = columns;
        table = new TextTable(names.toArray(new String[0]));
        if (style == Style.CSV) {
            print(names);
        }
        return this;
    }

    static List<String> names(Schema schema) {
        return schema.getFields().stream().map(Schema.Field::name).collect(toList());
    }

    /** Prints the record's fields that the first columns name, and then the other values. */
    void print(SpecificRecordBase record, Object... others) {
        Stream<Object> fields =
                names.stream().limit((long) names.size() - others.length).map(record::get);
        print(Stream.concat(fields, Stream.of(others)).collect(toList()));
    }

    void print(List<?> values) {
        rows++;
        if (style == Style.CSV) {
            Uncheck.run(() -> CsvOutput.writeRow(values, out));
        } else if (style == Style.JSON) {
            out.print((rows == 1 ? "[\n" : ",\n")
                    + Json.printable(Json.object(names, values).toString()));
        } else {
            table.add(values);
            if ((rows + 1) % ROWS_ALIGNED_AT_ONCE == 0) {
                out.print(table);
                table.clear();
            }
        }
    }

    void finish() {
        if (style == Style.JSON) {
            out.println(rows == 0 ? "[]" : "\n]");
        } else if (style == Style.TABLE) {
            out.print(table);
        }
    }
}
