package pickupbuffer.benchmark.report;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** A Markdown table that prints each row as it is added, so that an interrupted benchmark keeps its results. */
public final class Table {
    private Table() {}

    public static Table start(String heading, String... columns) {
        System.out.printf("%n## %s%n%n", heading);
        Table table = new Table();
        table.row(List.of(columns));
        table.row(Collections.nCopies(columns.length, "---"));
        return table;
    }

    public void row(List<String> cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    /** Text after the last row. */
    public void note(String text) {
        System.out.printf("%n%s%n", text);
    }

    public static String number(double value, int decimals) {
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }
}
