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

    /** A block of text is as many bytes as one {@code long} has bits for marks. */
    private static final int BLOCK_BYTES = Long.SIZE;

    private static final int BLOCK_WORDS = BLOCK_BYTES / Long.BYTES;
    private static final long PAST_LINE_ENDS = ByteLanes.repeated('\r' + 1);

    private final int separator;
    private final int quote;
    private long[] words = {};
    /** For each block of the window, one bit for each byte. A few other bytes are marked too. */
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
        int block = cellStart / BLOCK_BYTES;
        boolean inQuotes = false;
        int quotesAround = 0;
        for (long unseen = marks[block] & (-1L << (cellStart % BLOCK_BYTES)); ; unseen &= unseen - 1) {
            while (unseen == 0) {
                unseen = marks[++block];
            }
            int at = block * BLOCK_BYTES + Long.numberOfTrailingZeros(unseen);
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
        int blocks = text.length() / BLOCK_BYTES + 1;
        if (marks.length < blocks) {
            marks = new long[2 * blocks];
            words = new long[marks.length * BLOCK_WORDS];
        }
        text.copyWords(words, blocks * BLOCK_WORDS);
        markBytes(blocks, ByteLanes.repeated(separator), ByteLanes.repeated(quote));
    }

    private void markBytes(int blocks, long separators, long quotes) {
        for (int block = 0; block < blocks; block++) {
            long bits = 0;
            for (int word = 0; word < BLOCK_WORDS; word++) {
                long found =
                        ByteLanes.eitherOrBelow(words[block * BLOCK_WORDS + word], separators, quotes, PAST_LINE_ENDS);
                bits |= ByteLanes.toBits(found) << (word * Long.BYTES);
            }
            marks[block] = bits;
        }
    }
}
