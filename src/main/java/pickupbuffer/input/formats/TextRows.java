package pickupbuffer.input.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.FSDataInputStream;
import pickupbuffer.avro.Declaration;
import pickupbuffer.common.csv.BackslashEscapes;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.settings.Values;

/** What the readers of text share: decompressing, decoding, cutting a split into records, and numbering lines. */
abstract class TextRows extends BatchReader {
    /** A feed's file may start with tombstones, or have nothing else. */
    private static final Pattern JSON =
            Pattern.compile("\\s*+(?:null\\s*+)*+\\[?\\s*+\\{\\s*+[\"}]|\\s*+(?:null\\s*+)++$");

    static final int HEAD_CHARS = 128 * 1024;
    /** To number a line, a part reads what comes before it. In a huge file that would cost more than the job. */
    private static final long MAX_BYTES_COUNTED = 128L << 20;

    /** The file's first lines, whatever the part. */
    final String head;

    CsvRecords records;
    long firstByte;

    private final boolean unescape;
    private long linesBefore = -1;

    TextRows(InputFile input, String start) throws IOException {
        super(input);
        unescape = input.description.backslashEscapes && !isJson(input, start);
        head = unescape ? IOUtils.toString(new BackslashEscapes(new StringReader(start))) : start;
    }

    static TextRows create(InputFile input) throws IOException {
        String start = head(input, HEAD_CHARS);
        if (start.length() == HEAD_CHARS && StringUtils.countMatches(start, '\n') < 3) {
            // A very wide table's header and first row must both be whole.
            start = head(input, 2 * CsvRecords.MAX_RECORD_CHARS);
        }
        Declaration table = input.planned.getDeclaration();
        if (table != null && table.getText() != null) {
            return new DeclaredRows(input, start);
        }
        return isJson(input, start) ? new JsonRows(input, start) : new DelimitedRows(input, start);
    }

    /** Moves both ends of the split to the boundaries of records, and starts to read between them. */
    void open(Header header) throws IOException {
        long end = input.length;
        if (input.start > 0 || input.end < input.length) {
            try (FSDataInputStream in = input.open(0)) {
                RecordBoundaries boundaries = new RecordBoundaries(input, in, header);
                firstByte = boundaries.after(input.start);
                end = boundaries.after(input.end);
            }
        }
        if (input.description.encoding.equals(UTF_8) && !unescape) {
            InputStream text = BOMInputStream.builder()
                    .setInputStream(bytes(input, firstByte, end))
                    .get();
            records = new CsvRecords(input.closeLater(text), header.dialect);
        } else {
            Reader text = input.closeLater(decode(input, firstByte, end));
            records = new CsvRecords(unescape ? new BackslashEscapes(text) : text, header.dialect);
        }
    }

    @Override
    final void fill() throws IOException {
        boolean more = true;
        while (more && writer.rowsLeft() > 0) {
            more = readRecord();
        }
    }

    /** Adds the next record to the batch, if it is a row. False when the batch must end before it, or there is none. */
    abstract boolean readRecord() throws IOException;

    @Override
    final String place(long line) {
        if (firstByte > MAX_BYTES_COUNTED) {
            return "line " + line + " after byte " + firstByte;
        }
        if (linesBefore < 0) {
            linesBefore = firstByte == 0 ? 0 : countLinesBefore();
        }
        return "line " + (linesBefore + line);
    }

    /** In the current record. */
    UnusableInputException mistake(String what) {
        return new UnusableInputException(file() + ", " + place(records.line()) + ": " + what + ".");
    }

    String compression() {
        return input.format == Format.TEXT ? "" : ", compressed (" + Values.spelling(input.format) + ")";
    }

    private long countLinesBefore() {
        try (BufferedReader before = new BufferedReader(decode(input, 0, firstByte))) {
            return before.lines().count();
        } catch (IOException failure) {
            throw new UnreadableFileException(input.name, failure);
        }
    }

    private static boolean isJson(InputFile input, String start) {
        return !input.description.header.isPresent() && JSON.matcher(start).lookingAt();
    }

    private static String head(InputFile input, int chars) throws IOException {
        try (Reader start = decode(input, 0, input.length)) {
            char[] read = new char[input.format == Format.TEXT ? (int) Math.min(chars, input.length) : chars];
            return new String(read, 0, IOUtils.read(start, read));
        }
    }

    private static Reader decode(InputFile input, long from, long to) throws IOException {
        return CsvRecords.withoutByteOrderMark(
                new InputStreamReader(bytes(input, from, to), input.description.encoding));
    }

    private static InputStream bytes(InputFile input, long from, long to) throws IOException {
        InputStream span = BoundedInputStream.builder()
                .setInputStream(input.open(from))
                .setMaxCount(Math.max(0, to - from))
                .get();
        return input.format.decompress(span);
    }
}
