package pickupbuffer.common.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.ReaderInputStream;
import pickupbuffer.common.errors.PastLimitException;
import pickupbuffer.common.text.Spans;
import pickupbuffer.common.text.Utf8Buffer;

/** A cursor over the records of delimited text. Cells are spans of UTF-8, so a plain line makes no strings. */
public final class CsvRecords {
    public static final int MAX_RECORD_CHARS = PastLimitException.MAX_IN_A_RECORD;

    private final LineWindow window;
    private final PlainLineSplitter plainLines;
    private final QuotedRecordParser quotedRecords;
    private final CellSpans cells = new CellSpans();
    private long line;
    private long nextLine = 1;
    private boolean isPlain;

    public CsvRecords(InputStream utf8, Dialect dialect) {
        window = new LineWindow(utf8);
        plainLines = new PlainLineSplitter(dialect);
        quotedRecords = new QuotedRecordParser(window, dialect);
    }

    public CsvRecords(Reader text, Dialect dialect) {
        this(
                Uncheck.get(() -> ReaderInputStream.builder()
                        .setReader(text)
                        .setCharset(UTF_8)
                        .get()),
                dialect);
    }

    /** Reads past a byte-order mark, which would hide the first cell's opening quote. */
    public static Reader withoutByteOrderMark(Reader text) throws IOException {
        BufferedReader buffered = new BufferedReader(text);
        buffered.mark(1);
        if (buffered.read() != '\uFEFF') {
            buffered.reset();
        }
        return buffered;
    }

    public boolean next() throws IOException {
        line = nextLine;
        if (!window.hasLine()) {
            return false;
        }
        isPlain = plainLines.split(window, cells);
        if (!isPlain) {
            quotedRecords.parse(cells);
            nextLine += quotedRecords.lineBreaks;
        }
        nextLine++;
        return true;
    }

    /** The line on which the record starts, from 1. */
    public long line() {
        return line;
    }

    /** Whether the text ends with this record, and no line end follows it. */
    public boolean isUnterminated() {
        return window.isPastUnterminatedLine();
    }

    /** Whether the record was seen to have a quote after a backslash, inside a quoted cell. */
    public boolean hasBackslashQuote() {
        return !isPlain && quotedRecords.backslashQuote;
    }

    public long linesRead() {
        return nextLine - 1;
    }

    public int size() {
        return cells.count;
    }

    /** What the cells' positions refer to, until the next record. */
    public Utf8Buffer buffer() {
        return cells.text;
    }

    /** One of {@link Spans}. */
    public long span(int cell) {
        return cells.spans[cell];
    }

    /** The cell's first byte, or 0 if it has none. */
    public byte firstByte(int cell) {
        return Spans.length(span(cell)) == 0 ? 0 : cells.text.byteAt(Spans.start(span(cell)));
    }

    public String text(int cell) {
        return cells.text.text(Spans.start(span(cell)), Spans.length(span(cell)));
    }

    public List<String> texts() {
        List<String> texts = new ArrayList<>(size());
        for (int cell = 0; cell < size(); cell++) {
            texts.add(text(cell).trim());
        }
        return texts;
    }

    /** Whether this cell and all after it hold only white space. */
    public boolean isBlankFrom(int firstCell) {
        for (int cell = firstCell; cell < size(); cell++) {
            if (firstByte(cell) > ' ' || !text(cell).chars().allMatch(c -> isSpace((char) c))) {
                return false;
            }
        }
        return true;
    }

    /** Includes no-break and zero-width spaces, which come along when text is pasted. */
    public static boolean isSpace(char c) {
        return c <= ' ' || (c >= '\u00A0' && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
    }
}
