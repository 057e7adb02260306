package pickupbuffer.input.formats;

import java.io.IOException;
import java.nio.CharBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.TextLayout;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.batch.ColumnWriter;
import pickupbuffer.input.batch.UnterminatedRow;
import pickupbuffer.input.table.ColumnMatch;

/** Rows of a Hive text table, split into cells as the metastore says. As in Hive, a row is always one line. */
final class DeclaredRows extends TextRows {
    private static final int NONE = -1;

    private final TextLayout layout;
    private final char separator;
    private final int escape;
    private final int quote;
    private final char[] nullMarker;

    /** By their place in the table. Null for those that are not read. */
    private final ColumnWriter[] columns;
    /** A table may declare more columns than an old file has, or fewer. Its first rows show how many that file has. */
    private final int usualWidth;

    DeclaredRows(InputFile input, String start) throws IOException {
        super(input, start);
        format = "text as the metastore describes it" + compression();
        List<String> names = input.planned.getDeclaration().getColumns();
        layout = input.planned.getDeclaration().getText();
        separator = layout.getSeparator().charAt(0);
        escape = layout.getEscape().chars().findFirst().orElse(NONE);
        quote = layout.getQuote().chars().findFirst().orElse(NONE);
        nullMarker = StringUtils.defaultString(layout.getNullMarker()).toCharArray();
        ColumnMatch match = input.match(names);
        requireColumns(match);
        columns = new ColumnWriter[names.size()];
        bind(match).forEach((place, column) -> columns[place] = column);
        Map<Integer, Integer> linesByWidth = new TreeMap<>();
        Stream.of(head.split("\r\n?|\n"))
                .skip(layout.getHeaderLines())
                .limit(100)
                .forEach(line -> linesByWidth.merge(split(line.toCharArray()), 1, Integer::sum));
        usualWidth = linesByWidth.keySet().stream()
                .max(Comparator.comparing(linesByWidth::get))
                .orElse(columns.length);
        open(Header.ofLines(layout.getHeaderLines()));
    }

    @Override
    boolean readRecord() throws IOException {
        if (!records.next()) {
            return false;
        }
        if (records.isBlankFrom(0) || (firstByte == 0 && records.line() <= layout.getHeaderLines())) {
            return true;
        }
        int width = split(records.text(0).toCharArray());
        if (width == usualWidth || width == columns.length) {
            writer.endRow(records.line());
        } else {
            writer.endDamagedRow(records.line(), Words.count(width, "cell") + " where the table has " + columns.length);
        }
        if (records.isUnterminated()) {
            writer.endUnterminated(new UnterminatedRow(width < usualWidth, width - 1));
        }
        return true;
    }

    /** Fills the cells, taking escapes and quotes out in place. Gives how many the line has. */
    private int split(char[] line) {
        int to = line.length;
        int count = 0;
        for (int at = 0; at <= to; at++, count++) {
            int start = at;
            int end = at;
            if (isNullMarker(line, at, to)) {
                at += nullMarker.length;
            }
            for (boolean quoted = false; at < to && (quoted || line[at] != separator); at++) {
                boolean hasNext = at + 1 < to;
                char next = hasNext ? line[at + 1] : '\n';
                if (line[at] == quote) {
                    if (quoted && next == quote) {
                        // A doubled quote stands for one.
                        line[end++] = next;
                        at++;
                    } else {
                        quoted = !quoted;
                    }
                } else if (line[at] == escape && hasNext && canBeEscaped(next)) {
                    line[end++] = unescaped(next);
                    at++;
                } else {
                    line[end++] = line[at];
                }
            }
            if (count < columns.length && columns[count] != null) {
                columns[count].setText(writer.row(), line, start, end - start);
            }
        }
        for (int missing = count; missing < columns.length; missing++) {
            if (columns[missing] != null) {
                columns[missing].setEmpty(writer.row());
            }
        }
        return count;
    }

    /** LazySimpleSerDe, which has no quote, escapes anything. OpenCSVSerde escapes only its quote and its escape. */
    private boolean canBeEscaped(char c) {
        return quote == NONE || c == quote || c == escape;
    }

    /** LazySimpleSerDe writes a line break as an escaped n or r. */
    private char unescaped(char c) {
        return quote == NONE && (c == 'n' || c == 'r') ? '\n' : c;
    }

    private boolean isNullMarker(char[] line, int from, int to) {
        int end = from + nullMarker.length;
        return (end == to || (end < to && line[end] == separator))
                && CharBuffer.wrap(line, from, nullMarker.length).equals(CharBuffer.wrap(nullMarker));
    }
}
