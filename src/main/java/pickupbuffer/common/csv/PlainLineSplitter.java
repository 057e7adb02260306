package pickupbuffer.common.csv;

import pickupbuffer.common.text.ByteLanes;
import pickupbuffer.common.text.Utf8Buffer;

/**
 * The fast path for a line that needs no CSV parser: its only quotes, if any, enclose whole cells. It marks the
 * separators, quotes and line ends of the whole window, eight bytes at a time, and then steps from mark to mark.
 */
final class PlainLineSplitter {
    /** Equal to no byte. */
    private static final int NONE = 256;

    private static final long PAST_LINE_ENDS = ByteLanes.repeated('\r' + 1);

    private final int separator;
    private final int quote;
    private long[] words = {};
    /** One bit for each byte of the window. A few other bytes are marked too. */
    private long[] marks = {};

    private int markedGeneration = -1;

    PlainLineSplitter(Dialect dialect) {
        separator = dialect == Dialect.LINES ? NONE : dialect.separator;
        quote = dialect.quotes ? '"' : NONE;
    }

    /** Takes the window's next line. False, with the line left unread, if it is not plain. */
    boolean split(LineWindow window, CellSpans cells) throws MalformedTextException {
        Utf8Buffer text = window.text;
        if (markedGeneration != window.generation) {
            markedGeneration = window.generation;
            mark(text);
        }
        cells.clear(text);
        int cellStart = window.position;
        int index = cellStart / Long.SIZE;
        boolean inQuotes = false;
        int quotesAround = 0;
        for (long unseen = marks[index] & (-1L << cellStart); ; unseen &= unseen - 1) {
            while (unseen == 0) {
                unseen = marks[++index];
            }
            int at = index * Long.SIZE + Long.numberOfTrailingZeros(unseen);
            byte next = text.byteAt(at);
            if (next == separator && !inQuotes) {
                cells.add(cellStart + quotesAround, at - quotesAround);
                cellStart = at + 1;
                quotesAround = 0;
            } else if (LineWindow.isLineEnd(next)) {
                if (!inQuotes) {
                    cells.add(cellStart + quotesAround, at - quotesAround);
                    window.endLine(at);
                }
                return !inQuotes;
            } else if (next == quote) {
                if (inQuotes ? !closesCell(text, at) : at != cellStart) {
                    return false;
                }
                inQuotes = !inQuotes;
                quotesAround = 1;
            }
        }
    }

    /** Whether the quote at this position is a cell's last byte, and is not escaped. */
    private boolean closesCell(Utf8Buffer text, int at) {
        byte after = text.byteAt(at + 1);
        return (after == separator || LineWindow.isLineEnd(after)) && text.byteAt(at - 1) != '\\';
    }

    private void mark(Utf8Buffer text) {
        int count = text.length() / Long.SIZE + 1;
        if (marks.length < count) {
            marks = new long[2 * count];
            words = new long[marks.length * Byte.SIZE];
        }
        text.copyWords(words, count * Byte.SIZE);
        markBytes(words, count * Byte.SIZE, ByteLanes.repeated(separator), ByteLanes.repeated(quote));
        for (int index = 0; index < count; index++) {
            long bits = 0;
            for (int word = 0; word < Byte.SIZE; word++) {
                bits |= ByteLanes.toBits(words[index * Byte.SIZE + word]) << (word * Byte.SIZE);
            }
            marks[index] = bits;
        }
    }

    private static void markBytes(long[] words, int count, long separators, long quotes) {
        for (int i = 0; i < count; i++) {
            long word = words[i];
            words[i] = ByteLanes.equalTo(word, separators)
                    | ByteLanes.equalTo(word, quotes)
                    | ByteLanes.below(word, PAST_LINE_ENDS);
        }
    }
}
