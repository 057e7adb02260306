package pickupbuffer.common.csv;

import java.io.IOException;
import java.io.InputStream;
import pickupbuffer.common.text.Utf8Buffer;

/**
 * The unread part of a stream of UTF-8, as far as it is in memory. While there is text, it starts with a whole line.
 */
final class LineWindow {
    private static final int READ_BYTES = 64 * 1024;
    /** A char never takes more than three bytes. */
    private static final int MAX_LINE_BYTES = 3 * CsvRecords.MAX_RECORD_CHARS;

    final Utf8Buffer text = new Utf8Buffer(256);
    /** Where the next line starts. */
    int position;

    /** Changes whenever more is read, and the text in memory moves. */
    int generation;

    private final InputStream in;
    /** The end of the last whole line in memory. */
    private int wholeLinesEnd;

    private boolean atEndOfStream;
    /** The stream's last line had no line end, so it was given one. */
    private boolean addedLineEnd;

    LineWindow(InputStream in) {
        this.in = in;
    }

    static boolean isLineEnd(byte b) {
        return b == '\n' || b == '\r';
    }

    /** It reads more of the stream when needed, which moves what is in memory. */
    boolean hasLine() throws IOException {
        while (position >= wholeLinesEnd && !atEndOfStream) {
            readMore();
        }
        return position < wholeLinesEnd;
    }

    /** Moves on from a line whose line end starts at this position. */
    void endLine(int lineEnd) throws MalformedTextException {
        int bytes = lineEnd - position;
        if (bytes > CsvRecords.MAX_RECORD_CHARS && text.text(position, bytes).length() > CsvRecords.MAX_RECORD_CHARS) {
            throw MalformedTextException.tooLong();
        }
        boolean hasTwoBytes =
                text.byteAt(lineEnd) == '\r' && lineEnd + 1 < text.length() && text.byteAt(lineEnd + 1) == '\n';
        position = lineEnd + (hasTwoBytes ? 2 : 1);
    }

    /** The next line, with its line end if it had one. */
    String takeLine() throws MalformedTextException {
        int start = position;
        int lineEnd = start;
        while (!isLineEnd(text.byteAt(lineEnd))) {
            lineEnd++;
        }
        endLine(lineEnd);
        return text.text(start, (isPastUnterminatedLine() ? lineEnd : position) - start);
    }

    /** Whether the line that was taken last ends the stream, and had no line end. */
    boolean isPastUnterminatedLine() {
        return addedLineEnd && position >= wholeLinesEnd;
    }

    private void readMore() throws IOException {
        generation++;
        text.discard(position);
        position = 0;
        wholeLinesEnd = 0;
        int kept = text.length();
        if (kept > MAX_LINE_BYTES) {
            throw MalformedTextException.tooLong();
        }
        atEndOfStream = text.appendFrom(in, READ_BYTES) < READ_BYTES;
        if (atEndOfStream) {
            addedLineEnd = text.length() > 0 && !isLineEnd(text.byteAt(text.length() - 1));
            text.append(addedLineEnd ? "\n" : "");
            wholeLinesEnd = text.length();
            return;
        }
        // A carriage return at the very end may yet be followed by its line feed.
        int last = text.length() - (text.byteAt(text.length() - 1) == '\r' ? 2 : 1);
        for (int at = last; at >= Math.max(0, kept - 1) && wholeLinesEnd == 0; at--) {
            wholeLinesEnd = isLineEnd(text.byteAt(at)) ? at + 1 : 0;
        }
    }
}
