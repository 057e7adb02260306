package pickupbuffer.common.csv;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.simpleflatmapper.lightningcsv.CsvReader;
import org.simpleflatmapper.lightningcsv.parser.BufferOverflowException;
import org.simpleflatmapper.lightningcsv.parser.CellConsumer;
import org.simpleflatmapper.lightningcsv.parser.CellPreProcessor;
import org.simpleflatmapper.lightningcsv.parser.CharBuffer;
import org.simpleflatmapper.lightningcsv.parser.ConfigurableCharConsumer;
import org.simpleflatmapper.lightningcsv.parser.ReaderCharBuffer;
import org.simpleflatmapper.lightningcsv.parser.TextFormat;
import org.simpleflatmapper.lightningcsv.parser.UnescapeCellPreProcessor;
import pickupbuffer.common.errors.PastLimitException;

/** A cursor over the records of delimited text. Cells are spans of the parser's buffer, so no strings are made. */
public final class CsvRecords {
    public static final int MAX_RECORD_CHARS = PastLimitException.MAX_IN_A_RECORD;

    private static final int READ_SIZE = 32 * 1024;
    /** A non-character, which no text holds. */
    private static final char NO_QUOTE = '\uFFFF';

    private final CharBuffer buffer;
    private final CsvReader parser;
    private final Spans spans = new Spans();

    private long line;
    private long nextLine = 1;
    private boolean unterminated;
    private boolean backslashQuote;
    private boolean quoteLeftOpen;

    public CsvRecords(Reader text, Dialect dialect) {
        char quote = dialect.quotes ? '"' : NO_QUOTE;
        buffer = new ReaderCharBuffer(READ_SIZE, MAX_RECORD_CHARS, text);
        parser = new CsvReader(new ConfigurableCharConsumer(
                buffer, new TextFormat(dialect.separator, quote, quote, false), new Unquoter()));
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
        if (unterminated) {
            return false;
        }
        line = nextLine++;
        spans.count = 0;
        backslashQuote = false;
        try {
            unterminated = !parser.rawParseRow(spans, true);
        } catch (BufferOverflowException tooLong) {
            throw new MalformedTextException(
                    "the record is longer than the limit of 1,000,000 characters, as when a quote is never closed");
        }
        if (quoteLeftOpen) {
            throw new MalformedTextException(
                    "a quote is opened and not closed, so the lines after it would be read as one cell");
        }
        return spans.count > 0;
    }

    /** The line on which the record starts, from 1. */
    public long line() {
        return line;
    }

    /** Whether the text ends with this record, and no line end follows it. */
    public boolean isUnterminated() {
        return unterminated;
    }

    /** Whether the record was seen to have a quote after a backslash, inside a quoted cell. */
    public boolean hasBackslashQuote() {
        return backslashQuote;
    }

    public long linesRead() {
        return nextLine - 1;
    }

    public int size() {
        return spans.count;
    }

    public char[] chars() {
        return buffer.buffer;
    }

    public int start(int cell) {
        return spans.recordStart + spans.offsets[cell];
    }

    public int length(int cell) {
        return spans.lengths[cell];
    }

    public List<String> texts() {
        List<String> texts = new ArrayList<>(size());
        for (int cell = 0; cell < size(); cell++) {
            texts.add(new String(chars(), start(cell), length(cell)).trim());
        }
        return texts;
    }

    /** Whether this cell and all after it hold only white space. */
    public boolean isBlankFrom(int firstCell) {
        for (int cell = firstCell; cell < size(); cell++) {
            for (int i = start(cell); i < start(cell) + length(cell); i++) {
                if (!isSpace(chars()[i])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Includes no-break and zero-width spaces, which come along when text is pasted. */
    public static boolean isSpace(char c) {
        return c <= ' ' || (c >= '\u00A0' && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
    }

    /** Offsets are kept from the start of the record, because the parser may move it when it reads more. */
    private final class Spans implements CellConsumer {
        private int[] offsets = new int[32];
        private int[] lengths = new int[32];
        private int count;
        private int recordStart;

        @Override
        public void newCell(char[] chars, int offset, int length) {
            if (count == offsets.length) {
                offsets = Arrays.copyOf(offsets, count * 2);
                lengths = Arrays.copyOf(lengths, count * 2);
            }
            recordStart = buffer.rowStartMark;
            offsets[count] = offset - recordStart;
            lengths[count++] = length;
        }
    }

    /** The library forgives bad quoting. That is harmless within a line, but across lines it swallows rows. */
    private final class Unquoter extends CellPreProcessor {
        private final CellPreProcessor library = new UnescapeCellPreProcessor('"', '"');

        @Override
        public void newCell(char[] chars, int start, int end, CellConsumer cells, int state) {
            if ((state & ConfigurableCharConsumer.QUOTED) == 0) {
                cells.newCell(chars, start, end - start);
            } else {
                quotedCell(chars, start, end, cells, state);
            }
        }

        @Override
        public boolean ignoreLeadingSpace() {
            return true;
        }

        private void quotedCell(char[] chars, int paddedStart, int paddedEnd, CellConsumer cells, int state) {
            int start = paddedStart;
            int end = paddedEnd;
            while (chars[start] == ' ') {
                start++;
            }
            while (chars[end - 1] == ' ') {
                end--;
            }
            int lineBreaks = 0;
            for (int i = start + 1; i < end; i++) {
                if (chars[i] == '\r' || (chars[i] == '\n' && chars[i - 1] != '\r')) {
                    lineBreaks++;
                }
                backslashQuote |= chars[i] == '"' && chars[i - 1] == '\\';
            }
            nextLine += lineBreaks;
            quoteLeftOpen |= (state & ConfigurableCharConsumer.QUOTED_AREA) != 0
                    || (lineBreaks > 0 && !closesAtEnd(chars, start, end));
            library.newCell(chars, start, end, cells, state);
        }

        /** Quotes inside must be doubled, or come in pairs after backslashes. */
        private boolean closesAtEnd(char[] chars, int start, int end) {
            int at = start + 1;
            while (at < end - 1) {
                if (chars[at] == '"' && chars[at + 1] == '"') {
                    at++;
                } else if (chars[at] == '"' && chars[at - 1] != '\\') {
                    return false;
                }
                at++;
            }
            return chars[end - 1] == '"';
        }
    }

    /** The text cannot be cut into records without rows going missing inside one. */
    public static final class MalformedTextException extends IOException {
        private static final long serialVersionUID = 1;

        MalformedTextException(String message) {
            super(message);
        }
    }
}
