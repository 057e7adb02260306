package pickupbuffer.input.formats;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.ColumnMatch;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;

/** Rows of delimited text, plain or compressed. */
final class DelimitedRows extends RowReader {
    private final TextFile text;
    private CsvRecords records;
    private Header header;
    private int width;
    private int usualWidth;
    private long headerLines;
    private Cell[] cells;
    private int[] indexes;

    DelimitedRows(InputFile input, TextFile text) {
        super(input);
        this.text = text;
    }

    @Override
    void start() throws IOException {
        if (text.isBlank()) {
            return;
        }
        header = findHeader(text.head);
        width = input.options.header.isPresent() ? header.names.size() : header.width();
        ColumnMatch match = input.match(header.names);
        match.whatItLacks(file(), input.options.header.isPresent()).ifPresent(lack -> {
            throw new UnusableInputException(lack
                    + (input.options.header.isPresent() || match.lacking().isEmpty()
                            ? ""
                            : " If the file has no header, give " + input.options.settings.header.option()
                                    + " A,B,C."));
        });
        SortedMap<Integer, Cell> bound = bind(match);
        cells = bound.values().toArray(new Cell[0]);
        indexes = bound.keySet().stream().mapToInt(Integer::intValue).toArray();
        usualWidth = header.usualWidth(text.head, width);
        text.open(header);
        records = text.records;
        headerLines = text.firstByte == 0 ? header.lines : 0;
    }

    @Override
    boolean advance() throws IOException {
        try {
            while (records != null && records.next()) {
                if (records.linesRead() != headerLines && fill() && (records.line() > headerLines || looksLikeRow())) {
                    return true;
                }
            }
            return false;
        } catch (CsvRecords.MalformedTextException malformed) {
            throw new UnusableInputException(
                    file() + ", " + place() + ": " + malformed.getMessage()
                            + ". Fix that line or, if quotes in this file are ordinary characters, give "
                            + input.options.settings.noQuotes.option()
                            + ". For Spark's CSV, give " + input.options.settings.backslashEscapes.option() + ".",
                    malformed);
        }
    }

    @Override
    public boolean mayBeCutAt(Cell cell) {
        int last = cells.length - 1;
        return records.isUnterminated()
                && (cell == null ? records.size() < width : cell == cells[last] && indexes[last] == width - 1);
    }

    @Override
    public String place() {
        return text.place();
    }

    @Override
    public String format() {
        return (header == null ? "empty text" : header.dialect) + text.compression();
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    /** False for what is not a row: an empty line, bare separators, or the header again where files were joined. */
    private boolean fill() {
        // An extra cell that is empty counts too: it is what an unquoted comma leaves when the last column is empty.
        if (records.size() < width || records.size() > usualWidth || !records.isBlankFrom(width)) {
            row().setDamage(records.size() + (records.size() == 1 ? " cell" : " cells") + " where the header has "
                    + width
                    + (records.hasBackslashQuote() && !input.options.backslashEscapes
                            ? ", and a quote after a backslash: give "
                                    + input.options.settings.backslashEscapes.option()
                            : ""));
            return !records.isBlankFrom(0) && !records.texts().equals(header.names);
        }
        row().setDamage(null);
        for (int i = 0; i < cells.length; i++) {
            cells[i].setText(records.chars(), records.start(indexes[i]), records.length(indexes[i]));
        }
        row().joinParts();
        // Nearly all rows end their flight number in a digit. Only the others need a closer look.
        Cell flight = row().cell(Column.FLIGHT_NUMBER);
        boolean usual = flight.length() > 0
                && flight.charAt(flight.length() - 1) <= '9'
                && !row().cell(Column.DESTINATION).isEmpty();
        return usual || !(records.isBlankFrom(0) || repeatsHeader());
    }

    /** Lines above the header are titles, unless sorting the file has moved the header down among its rows. */
    private boolean looksLikeRow() {
        long filled = Arrays.stream(cells).filter(cell -> !cell.isEmpty()).count();
        return row().damage() == null
                && filled * 2 > cells.length
                && Stream.of(Column.FLIGHT_NUMBER, Column.SCHEDULED_LANDING, Column.PICKUP_TIME)
                        .anyMatch(column -> hasDigit(row().cell(column)));
    }

    /** Rows under a header with the columns in other places would be misread, so that is refused. */
    private boolean repeatsHeader() {
        Cell time = row().cell(input.options.table == Table.ORDERS ? Column.PICKUP_TIME : Column.SCHEDULED_LANDING);
        if (time.isEmpty() || hasDigit(time)) {
            return false;
        }
        ColumnMatch again = input.match(records.texts());
        if (!again.lacking().isEmpty()) {
            return false;
        }
        if (!again.hasSamePlacesAs(input.match(header.names))) {
            throw new UnusableInputException(file() + ", " + place()
                    + ": a header with the columns in another order. Put its rows in a file of their own, or correct "
                    + input.options.settings.header.option() + " if you gave it.");
        }
        return true;
    }

    private static boolean hasDigit(Cell cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) >= '0' && cell.charAt(i) <= '9') {
                return true;
            }
        }
        return false;
    }

    private Header findHeader(String head) {
        TableDescription options = input.options;
        if (options.header.isPresent()) {
            List<String> names = options.header.get();
            return Header.fit(head, options.quotes, names).orElseThrow(() -> {
                text.refuseIfNotText();
                return new UnusableInputException(file() + " has no line with the " + names.size() + " cells that "
                        + options.settings.header.option() + " names. Name every column of the file, in order.");
            });
        }
        ToIntFunction<List<String>> lacking =
                names -> input.match(names).lacking().size();
        Header found = Header.find(head, options.quotes, lacking);
        if (lacking.applyAsInt(found.names) > 0) {
            text.refuseIfNotText();
        }
        return found;
    }
}
