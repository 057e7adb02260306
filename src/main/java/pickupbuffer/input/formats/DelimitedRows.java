package pickupbuffer.input.formats;

import java.io.IOException;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.csv.MalformedTextException;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.batch.UnterminatedRow;
import pickupbuffer.input.table.Cell;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.ColumnMatch;
import pickupbuffer.input.table.InputOptions;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;

/** Rows of delimited text, plain or compressed. */
final class DelimitedRows extends TextRows {
    private static final String DIGITS = "0123456789";

    private final InputOptions settings = input.description.settings;
    private Header header;
    /** The cells that a row must have. */
    private int width;
    /** The most that it may have: more than the width in a file whose lines all end in separators. */
    private int usualWidth;

    private long headerLines;
    /** The time that the table cannot do without. */
    private final Column neededTime =
            input.description.table == Table.ORDERS ? Column.PICKUP_TIME : Column.SCHEDULED_LANDING;
    /** Where that time or its first part is among a record's cells, or -1 for a partition folder. */
    private int timePlace;

    DelimitedRows(InputFile input, String start) throws IOException {
        super(input, start);
        if (head.trim().isEmpty() && head.indexOf('\0') < 0 && head.length() < HEAD_CHARS) {
            format = "empty text" + compression();
            return;
        }
        header = findHeader();
        format = header.dialect + compression();
        width = input.description.header.isPresent() ? header.names.size() : header.width();
        ColumnMatch match = input.match(header.names);
        boolean named = input.description.header.isPresent();
        String advice = named ? "" : " If the file has no header, give " + settings.header + " A,B,C.";
        match.refusal(file(), named, advice).ifPresent(refusal -> {
            throw refusal;
        });
        bind(match);
        timePlace = match.placesOf(neededTime).stream()
                .filter(writer.columns::containsKey)
                .findFirst()
                .orElse(-1);
        usualWidth = header.usualWidth(head, width);
        open(header);

        headerLines = firstByte == 0 ? header.lines : 0;
    }

    @Override
    boolean readRecord() throws IOException {
        if (!nextRecord()) {
            return false;
        }
        boolean isHeader = records.linesRead() == headerLines;
        if (isHeader) {
            return true;
        }
        int row = writer.row();
        // An extra cell that is empty counts too: it is what an unquoted comma leaves when the last column is empty.
        if (records.size() < width || records.size() > usualWidth || !records.isBlankFrom(width)) {
            writer.endDamagedRow(records.line(), describeWrongWidth());
        } else {
            writer.setCells(records);
            writer.endRow(records.line());
        }
        // Whether a line is a title or a repeated header shows only in its cells.
        if (!isRow(row)) {
            writer.dropLastRow();
        } else if (records.isUnterminated()) {
            writer.endUnterminated(new UnterminatedRow(records.size() < width, width - 1));
        }
        return true;
    }

    private boolean nextRecord() throws IOException {
        try {
            return records.next();
        } catch (MalformedTextException malformed) {
            throw mistake(malformed.getMessage() + ". Fix that line or, if quotes in this file are ordinary characters,"
                    + " give " + settings.noQuotes + ". For Spark's CSV, give " + settings.backslashEscapes);
        }
    }

    /** False for an empty line, bare separators, a title, or the header again where files were joined. */
    private boolean isRow(int row) {
        boolean belowHeader = records.line() > headerLines;
        if (batch().isDamaged(row)) {
            return belowHeader && !records.isBlankFrom(0) && !records.texts().equals(header.names);
        }
        if (!isPlainlyData() && (records.isBlankFrom(0) || repeatsHeader(row))) {
            return false;
        }
        return belowHeader || looksLikeRow(row);
    }

    /** Nearly every row's time starts with a digit, and no header's does. Only the other rows need a closer look. */
    private boolean isPlainlyData() {
        byte first = timePlace < 0 ? 0 : records.firstByte(timePlace);
        return first >= '0' && first <= '9';
    }

    private String describeWrongWidth() {
        String damage = Words.count(records.size(), "cell") + " where the header has " + width;
        if (records.hasBackslashQuote() && !input.description.backslashEscapes) {
            return damage + ", and a quote after a backslash: give " + settings.backslashEscapes;
        }
        return damage;
    }

    /** Lines above the header are titles, unless sorting the file has moved the header down among its rows. */
    private boolean looksLikeRow(int row) {
        List<String> texts = records.texts();
        long filled = writer.columns.keySet().stream()
                .filter(place -> !Cell.of(texts.get(place)).isEmpty())
                .count();
        boolean hasDigit = Stream.of(Column.FLIGHT_NUMBER, Column.SCHEDULED_LANDING, Column.PICKUP_TIME)
                .anyMatch(
                        column -> StringUtils.containsAny(batch().cells(column).at(row).text, DIGITS));
        return filled * 2 > writer.columns.size() && hasDigit;
    }

    /** Rows under a header with the columns in other places would be misread, so that is refused. */
    private boolean repeatsHeader(int row) {
        Cell time = batch().cells(neededTime).at(row);
        if (time.isEmpty() || StringUtils.containsAny(time.text, DIGITS)) {
            return false;
        }
        ColumnMatch again = input.match(records.texts());
        if (!again.lacking().isEmpty()) {
            return false;
        }
        if (!again.hasSamePlacesAs(input.match(header.names))) {
            throw mistake("a header with the columns in another order. Put its rows in a file of their own, or correct "
                    + settings.header + " if you gave it");
        }
        return true;
    }

    private Header findHeader() {
        TableDescription description = input.description;
        if (description.header.isPresent()) {
            List<String> names = description.header.get();
            return Header.fit(head, description.quotes, names).orElseThrow(() -> {
                refuseIfNotText();
                return new UnusableInputException(file() + " has no line with the " + names.size() + " cells that "
                        + settings.header + " names. Name every column of the file, in order.");
            });
        }
        ToIntFunction<List<String>> lacking =
                names -> input.match(names).lacking().size();
        Header found = Header.find(head, description.quotes, lacking);
        if (lacking.applyAsInt(found.names) > 0) {
            refuseIfNotText();
            if (found.names.stream().anyMatch(name -> Cell.of(name).isMisdecoded())) {
                throw new UnusableInputException(
                        file() + " has a header that is not " + description.encoding + " text, so its"
                                + " columns cannot be found. Give its " + settings.encoding
                                + ": a spreadsheet saves Chinese as GB18030,"
                                + " Japanese as windows-31j, Korean as x-windows-949 and Western languages as"
                                + " windows-1252.");
            }
        }
        return found;
    }

    /** For a file in which no header was found: refuses it if that is because it is not this kind of text. */
    private void refuseIfNotText() {
        int controls = head.replaceAll("[^\\x02-\\x08\\x0e-\\x1b]", "").length();
        int zeros = StringUtils.countMatches(head, '\0');
        int undecoded = StringUtils.countMatches(head, '\uFFFD');
        boolean otherEncoding = zeros > head.length() / 5 || (zeros == 0 && undecoded > head.length() / 4);
        if (otherEncoding && controls < head.length() / 50 + 1) {
            throw new UnusableInputException(file() + " is not " + input.description.encoding
                    + " text. If it is in another" + " encoding, such as UTF-16, give " + settings.encoding + ".");
        }
        if (zeros > 0 || undecoded > head.length() / 4) {
            throw new UnusableInputException(input.name + " is not text, Avro, Parquet or ORC. It looks encrypted, or"
                    + " compressed in a way that has no signature, such as Brotli. Decrypt or unpack it first.");
        }
    }
}
