package pickupbuffer.input.formats;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.TextLayout;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.csv.Header;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.ColumnMatch;

/** Rows of a Hive text table, cut into cells as the metastore says. As in Hive, a row is always one line. */
final class DeclaredRows extends RowReader {
    private static final int NONE = -1;

    private final TextFile text;
    private final List<String> columns;
    private final TextLayout layout;
    private final char separator;
    private final int escape;
    private final int quote;
    private final char[] nullMarker;

    private Cell[] cells;
    /** A table may declare more columns than an old file has, or fewer. Its first rows show how many that file has. */
    private int usualWidth;

    private int width;

    DeclaredRows(InputFile input, TextFile text) {
        super(input);
        this.text = text;
        columns = input.planned.getDeclaration().getColumns();
        layout = input.planned.getDeclaration().getText();
        separator = layout.getSeparator().charAt(0);
        escape = layout.getEscape().chars().findFirst().orElse(NONE);
        quote = layout.getQuote().chars().findFirst().orElse(NONE);
        nullMarker = StringUtils.defaultString(layout.getNullMarker()).toCharArray();
    }

    @Override
    void start() throws IOException {
        ColumnMatch match = input.match(columns);
        requireColumns(match, file());
        cells = new Cell[columns.size()];
        bind(match).forEach((place, cell) -> cells[place] = cell);
        usualWidth = Stream.of(text.head.split("\r\n?|\n"))
                .skip(layout.getHeaderLines())
                .limit(100)
                .collect(groupingBy(line -> cut(line.toCharArray(), 0, line.length()), TreeMap::new, counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(columns.size());
        text.open(Header.ofLines(layout.getHeaderLines()));
    }

    @Override
    boolean advance() throws IOException {
        CsvRecords lines = text.records;
        while (lines.next()) {
            if (!lines.isBlankFrom(0) && (text.firstByte > 0 || lines.line() > layout.getHeaderLines())) {
                width = cut(lines.chars(), lines.start(0), lines.start(0) + lines.length(0));
                row().setDamage(
                                width == usualWidth || width == columns.size()
                                        ? null
                                        : width + (width == 1 ? " cell" : " cells") + " where the table has "
                                                + columns.size());
                row().joinParts();
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean mayBeCutAt(Cell cell) {
        return text.records.isUnterminated()
                && (cell == null ? width < usualWidth : width <= cells.length && cell == cells[width - 1]);
    }

    @Override
    public String place() {
        return text.place();
    }

    @Override
    public String format() {
        return "text as the metastore describes it" + text.compression();
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    /** Fills the cells, taking escapes and quotes out in place. Gives how many the line has. */
    private int cut(char[] line, int from, int to) {
        int count = 0;
        for (int at = from; at <= to; at++, count++) {
            int start = at;
            int end = at;
            boolean isNull = isNullMarker(line, at, to);
            at += isNull ? nullMarker.length : 0;
            for (boolean quoted = false; at < to && (quoted || line[at] != separator); at++) {
                char next = at + 1 < to ? line[at + 1] : '\n';
                if (line[at] == quote && !(quoted && next == quote)) {
                    quoted = !quoted;
                } else if (line[at] == quote
                        || (line[at] == escape && at + 1 < to && (quote == NONE || next == quote || next == escape))) {
                    line[end++] = quote == NONE && (next == 'n' || next == 'r') ? '\n' : next;
                    at++;
                } else {
                    line[end++] = line[at];
                }
            }
            if (count < cells.length && cells[count] != null) {
                cells[count].setText(line, start, end - start);
            }
        }
        for (int missing = count; missing < cells.length; missing++) {
            if (cells[missing] != null) {
                cells[missing].clear();
            }
        }
        return count;
    }

    private boolean isNullMarker(char[] line, int from, int to) {
        int end = from + nullMarker.length;
        return (end == to || (end < to && line[end] == separator))
                && CharBuffer.wrap(line, from, nullMarker.length).equals(CharBuffer.wrap(nullMarker));
    }
}
