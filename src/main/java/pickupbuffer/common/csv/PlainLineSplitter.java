package pickupbuffer.common.csv;

import pickupbuffer.common.text.Utf8Buffer;

/**
 * The fast path for a line that needs no CSV parser: its only quotes, if any, enclose whole cells. It looks only at the
 * bytes that {@link Marks} has found.
 */
final class PlainLineSplitter {
    /** Equal to no byte. */
    private static final int NONE = 256;

    private final int separator;
    private final int quote;
    private final Marks marks;

    PlainLineSplitter(Dialect dialect) {
        separator = dialect == Dialect.LINES ? NONE : dialect.separator;
        quote = dialect.quotes ? '"' : NONE;
        marks = new Marks(separator, quote);
    }

    /** Takes the window's next line. False, with the line left unread, if it is not plain. */
    boolean split(LineWindow window, CellSpans cells) throws MalformedTextException {
        Utf8Buffer text = window.text;
        marks.startLine(window);
        cells.clear(text);
        int cellStart = window.position;
        int quotesAround = 0;
        while (true) {
            int at = marks.next();
            byte marked = text.byteAt(at);
            if (endsCell(marked)) {
                cells.add(cellStart + quotesAround, at - quotesAround);
                if (marked != separator) {
                    window.endLine(at);
                    return true;
                }
                cellStart = at + 1;
                quotesAround = 0;
            } else if (marked == quote) {
                if (at != cellStart || !passClosingQuote(text)) {
                    return false;
                }
                quotesAround = 1;
            }
        }
    }

    /**
     * False unless the next quote is in the same line, and is its cell's last byte. After a backslash it may be Spark's
     * escaped quote, which the parser reports.
     */
    private boolean passClosingQuote(Utf8Buffer text) {
        int at = marks.next();
        while (text.byteAt(at) != quote) {
            if (LineWindow.isLineEnd(text.byteAt(at))) {
                return false;
            }
            at = marks.next();
        }
        return endsCell(text.byteAt(at + 1)) && text.byteAt(at - 1) != '\\';
    }

    private boolean endsCell(byte next) {
        return next == separator || LineWindow.isLineEnd(next);
    }
}
