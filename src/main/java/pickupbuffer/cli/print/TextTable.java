package pickupbuffer.cli.print;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Quoting;

/** Rows in aligned columns, for a terminal. Numbers go to the right. */
final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();
    private final int[] widths;
    private final boolean[] numeric;

    TextTable(List<String> headings) {
        widths = new int[headings.size()];
        numeric = new boolean[headings.size()];
        add(headings);
    }

    /** A row for each item. */
    static <T> TextTable of(List<OutputColumn<T>> columns, List<T> items) {
        TextTable table = new TextTable(Lists.map(columns, column -> column.name));
        items.forEach(item -> table.add(OutputColumn.valuesOf(item, columns)));
        return table;
    }

    void addRow(Object... values) {
        add(Arrays.asList(values));
    }

    void add(List<?> values) {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < widths.length; column++) {
            Object value = values.get(column);
            String cell = value instanceof BigDecimal
                    ? ((BigDecimal) value).toPlainString()
                    : Quoting.printable(Objects.toString(value, "-"));
            cells.add(cell);
            widths[column] = Math.max(widths[column], cell.length());
            numeric[column] |= value instanceof Number;
        }
        rows.add(cells);
    }

    /** Whether there are any besides the headings. */
    boolean hasRows() {
        return rows.size() > 1;
    }

    /** Forgets the rows, and keeps their widths. */
    void clear() {
        rows.clear();
    }

    /** Each line starts with the indent. */
    String indented(String indent) {
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ", indent, "");
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                int width = widths[column];
                line.add(numeric[column] ? StringUtils.leftPad(cell, width) : StringUtils.rightPad(cell, width));
            }
            text.append(StringUtils.stripEnd(line.toString(), " ")).append('\n');
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return indented("");
    }
}
