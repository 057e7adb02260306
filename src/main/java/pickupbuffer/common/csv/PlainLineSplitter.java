package pickupbuffer.common.csv;

import pickupbuffer.common.text.ByteLanes;
import pickupbuffer.common.text.Utf8Buffer;

/**
 * The fast path for a line that needs no CSV parser: its only quotes, if any, enclose whole cells. It looks at eight
 * bytes at a time, and leaves the cells where they are.
 */
final class PlainLineSplitter {
    /** Equal to no byte. */
    private static final int NONE = 256;

    private static final long PAST_LINE_ENDS = ByteLanes.repeated('\r' + 1);

    private final int separator;
    private final int quote;
    private final long separators;
    private final long quotes;

    PlainLineSplitter(Dialect dialect) {
        separator = dialect == Dialect.LINES ? NONE : dialect.separator;
        quote = dialect.quotes ? '"' : NONE;
        separators = ByteLanes.repeated(separator);
        quotes = ByteLanes.repeated(quote);
    }

    /** Takes the window's next line. False, with the line left unread, if it is not plain. */
    boolean split(LineWindow window, CellSpans cells) throws MalformedTextException {
        Utf8Buffer text = window.text;
        cells.clear(text);
        int cellStart = window.position;
        for (int wordStart = cellStart; ; wordStart += Long.BYTES) {
            for (long marks = marksIn(text.wordAt(wordStart)); marks != 0; marks &= marks - 1) {
                int at = wordStart + ByteLanes.first(marks);
                byte next = text.byteAt(at);
                if (next == separator) {
                    cells.add(cellStart, at);
                    cellStart = at + 1;
                } else if (LineWindow.isLineEnd(next)) {
                    cells.add(cellStart, at);
                    window.endLine(at);
                    return true;
                } else if (next == quote) {
                    int closing = at == cellStart ? closingQuote(text, at) : -1;
                    if (closing < 0) {
                        return false;
                    }
                    cells.add(at + 1, closing);
                    if (text.byteAt(closing + 1) != separator) {
                        window.endLine(closing + 1);
                        return true;
                    }
                    cellStart = closing + 2;
                    wordStart = cellStart - Long.BYTES;
                    break;
                }
            }
        }
    }

    /** The next quote if it is on this line, ends a cell and is not escaped. Otherwise -1. */
    private int closingQuote(Utf8Buffer text, int opening) {
        for (int wordStart = opening + 1; ; wordStart += Long.BYTES) {
            for (long marks = marksIn(text.wordAt(wordStart)); marks != 0; marks &= marks - 1) {
                int at = wordStart + ByteLanes.first(marks);
                if (LineWindow.isLineEnd(text.byteAt(at))) {
                    return -1;
                }
                if (text.byteAt(at) == quote) {
                    boolean endsCell = text.byteAt(at + 1) == separator || LineWindow.isLineEnd(text.byteAt(at + 1));
                    return endsCell && text.byteAt(at - 1) != '\\' ? at : -1;
                }
            }
        }
    }

    /** Every separator, quote and line end, and a few other bytes. */
    private long marksIn(long word) {
        return ByteLanes.equalTo(word, separators) | ByteLanes.equalTo(word, quotes) | ByteLanes.below(word, PAST_LINE_ENDS);
    }
}
