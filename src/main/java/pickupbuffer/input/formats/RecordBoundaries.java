package pickupbuffer.input.formats;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.csv.Dialect;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.UnusableInputException;

/**
 * Picks the byte at which one part of a text file ends and the next begins. Both parts pick the same one.
 *
 * <p>A line may start inside a quoted cell, and only a reader that came from the top can know. So the pick is a guess
 * from the next quote. A wrong guess leaves the earlier part with an open quote, which it reports, and the file is
 * then read again in one piece.
 */
final class RecordBoundaries {
    private static final int LOOK_AHEAD = 16 * 1024;
    private static final int STEP = 1024;
    /** No character takes more than three bytes, so a line this long is past the limit in any encoding. */
    private static final long LONGEST_LINE_BYTES = 3L * CsvRecords.MAX_RECORD_CHARS;

    private final InputFile input;
    private final FSDataInputStream in;

    private final Dialect dialect;
    private final long firstRow;

    RecordBoundaries(InputFile input, FSDataInputStream in, Header header) throws IOException {
        this.input = input;
        this.in = in;

        dialect = header.dialect;
        long position = 0;
        for (long line = 0; line < header.lines; line++) {
            position = nextLine(position);
        }
        firstRow = position;
    }

    long after(long offset) throws IOException {
        if (offset == 0 || offset >= input.length) {
            return Math.min(offset, input.length);
        }
        long line = offset <= firstRow ? firstRow : nextLine(offset - 1);
        return dialect.quotes ? pastOpenQuote(line) : line;
    }

    /** The start of the line after the one that holds this byte. */
    private long nextLine(long position) throws IOException {
        for (long from = position; from < input.length; from += STEP) {
            if (from - position > LONGEST_LINE_BYTES) {
                throw new UnusableInputException(input.name + ": the line that holds byte " + position
                        + " is longer than the limit of 1,000,000 characters. Fix or remove it.");
            }
            // One byte more shows whether a line feed follows a carriage return.
            byte[] bytes = read(from, STEP + 1);
            for (int i = 0; i < Math.min(STEP, bytes.length); i++) {
                boolean beforeLineFeed = i + 1 < bytes.length && bytes[i + 1] == '\n';
                if (bytes[i] == '\n' || (bytes[i] == '\r' && !beforeLineFeed)) {
                    return from + i + 1;
                }
            }
        }
        return input.length;
    }

    /** If the first quote that shows its side is a closing one, the line is inside a cell: move past that cell. */
    private long pastOpenQuote(long line) throws IOException {
        byte[] bytes = read(line, LOOK_AHEAD);
        for (int i = 0; i < bytes.length - 1; i++) {
            boolean loneQuote = bytes[i] == '"' && bytes[i + 1] != '"' && (i == 0 || bytes[i - 1] != '"');
            if (loneQuote) {
                boolean couldOpen = i == 0 || endsCell(bytes[i - 1]) || bytes[i - 1] == ' ';
                boolean couldClose = endsCell(bytes[i + 1]);
                if (couldOpen != couldClose) {
                    return couldClose ? nextLine(line + i) : line;
                }
            }
        }
        return line;
    }

    private boolean endsCell(byte b) {
        return b == dialect.separator || b == '\n' || b == '\r';
    }

    private byte[] read(long position, int max) throws IOException {
        byte[] bytes = new byte[(int) Math.min(max, input.length - position)];
        in.seek(position);
        in.readFully(bytes);
        return bytes;
    }
}
