package pickupbuffer.common.csv;

import java.io.IOException;
import java.io.Reader;
import org.simpleflatmapper.lightningcsv.CsvReader;
import org.simpleflatmapper.lightningcsv.parser.BufferOverflowException;
import org.simpleflatmapper.lightningcsv.parser.CellConsumer;
import org.simpleflatmapper.lightningcsv.parser.CellPreProcessor;
import org.simpleflatmapper.lightningcsv.parser.ConfigurableCharConsumer;
import org.simpleflatmapper.lightningcsv.parser.ReaderCharBuffer;
import org.simpleflatmapper.lightningcsv.parser.TextFormat;
import org.simpleflatmapper.lightningcsv.parser.UnescapeCellPreProcessor;
import pickupbuffer.common.text.Utf8Buffer;

/** Gives a record to the CSV library: one with escaped quotes, line breaks in a cell, or quotes out of place. */
final class QuotedRecordParser {
    private static final int READ_CHARS = 4096;

    /** Inside the quoted cells of the last record. */
    int lineBreaks;
    /** Whether the last record has a quote after a backslash, inside a quoted cell. */
    boolean backslashQuote;

    private final LineWindow window;
    private final CsvReader library;
    private final Utf8Buffer unquoted = new Utf8Buffer(256);
    private boolean quoteLeftOpen;

    QuotedRecordParser(LineWindow window, Dialect dialect) {
        this.window = window;
        library = new CsvReader(new ConfigurableCharConsumer(
                new ReaderCharBuffer(READ_CHARS, CsvRecords.MAX_RECORD_CHARS, new LineByLine()),
                new TextFormat(dialect.separator, '"', '"', false),
                new Unquoter()));
    }

    /** Takes the window's next record. */
    void parse(CellSpans cells) throws IOException {
        unquoted.clear();
        cells.clear(unquoted);
        lineBreaks = 0;
        backslashQuote = false;
        try {
            library.rawParseRow(
                    (chars, from, count) -> {
                        int start = unquoted.length();
                        unquoted.append(chars, from, count);
                        cells.add(start, unquoted.length());
                    },
                    true);
        } catch (BufferOverflowException tooLong) {
            throw MalformedTextException.tooLong();
        }
        if (quoteLeftOpen) {
            throw MalformedTextException.quoteLeftOpen();
        }
    }

    /** Never gives more than the rest of a line, so that the library takes nothing of the next record. */
    private final class LineByLine extends Reader {
        private String line = "";
        private int given;

        @Override
        public int read(char[] into, int from, int max) throws IOException {
            if (given == line.length()) {
                if (!window.hasLine()) {
                    return -1;
                }
                line = window.takeLine();
                given = 0;
            }
            int count = Math.min(max, line.length() - given);
            line.getChars(given, given + count, into, from);
            given += count;
            return count;
        }

        @Override
        public void close() {}
    }

    /** The library forgives bad quoting. That is harmless within a line, but across lines it swallows rows. */
    private final class Unquoter extends CellPreProcessor {
        private final CellPreProcessor unescaper = new UnescapeCellPreProcessor('"', '"');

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
            int breaks = 0;
            for (int i = start + 1; i < end; i++) {
                if (chars[i] == '\r' || (chars[i] == '\n' && chars[i - 1] != '\r')) {
                    breaks++;
                }
                backslashQuote |= chars[i] == '"' && chars[i - 1] == '\\';
            }
            lineBreaks += breaks;
            quoteLeftOpen |= (state & ConfigurableCharConsumer.QUOTED_AREA) != 0
                    || (breaks > 0 && !closesAtEnd(chars, start, end));
            unescaper.newCell(chars, start, end, cells, state);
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
}
