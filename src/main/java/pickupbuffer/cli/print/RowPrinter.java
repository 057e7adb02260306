package pickupbuffer.cli.print;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import pickupbuffer.common.Lists;
import pickupbuffer.common.csv.CsvOutput;
import pickupbuffer.common.text.Json;
import pickupbuffer.output.Records;

/** Prints rows in one of the styles, as they come. */
public final class RowPrinter<T> {
    /** A table's columns are as wide as its first rows need, and grow from then on. */
    private static final int LINES_ALIGNED_AT_ONCE = 10_000;

    /** How rows are written. */
    public enum Style {
        CSV,
        JSON,
        TABLE
    }

    private final Style style;
    private final List<OutputColumn<T>> columns;
    private final PrintWriter out;
    private final TextTable table;
    private long rows;

    /** A CSV's header is printed at once. */
    public RowPrinter(Style style, List<OutputColumn<T>> columns, PrintWriter out) {
        this.style = style;
        this.columns = columns;
        this.out = out;
        List<String> names = Lists.map(columns, column -> column.name);
        table = new TextTable(names);
        if (style == Style.CSV) {
            printCsv(names);
        }
    }

    public void printAll(Records<T> all) throws IOException {
        all.forEach(this::print);
        finish();
    }

    public void print(T row) {
        rows++;
        if (style == Style.CSV) {
            printCsv(OutputColumn.valuesOf(row, columns));
        } else if (style == Style.JSON) {
            out.print(rows == 1 ? "[\n" : ",\n");
            out.print(Json.printable(OutputColumn.jsonOf(row, columns).toString()));
        } else {
            table.add(OutputColumn.valuesOf(row, columns));
            long linesWithHeading = rows + 1;
            if (linesWithHeading % LINES_ALIGNED_AT_ONCE == 0) {
                out.print(table);
                table.clear();
            }
        }
    }

    public void finish() {
        if (style == Style.JSON) {
            out.println(rows == 0 ? "[]" : "\n]");
        } else if (style == Style.TABLE) {
            out.print(table);
        }
    }

    private void printCsv(List<?> values) {
        Uncheck.run(() -> CsvOutput.writeRow(values, out));
    }
}
