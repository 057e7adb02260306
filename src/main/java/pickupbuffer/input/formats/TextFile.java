package pickupbuffer.input.formats;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.FSDataInputStream;
import pickupbuffer.common.csv.BackslashEscapes;
import pickupbuffer.common.csv.CsvRecords;
import pickupbuffer.common.csv.Header;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.settings.Values;

/** One part of a text file, plain or compressed, as records. */
final class TextFile implements Closeable {
    private static final Pattern JSON = Pattern.compile("\\s*+\\[?\\s*+\\{\\s*+[\"}]");
    private static final int HEAD_CHARS = 128 * 1024;
    /** To number a line, a part reads what comes before it. In a huge file that would cost more than the job. */
    private static final long MAX_BYTES_COUNTED = 128L << 20;

    /** The file's first lines, whatever the part. */
    final String head;

    final boolean isJson;

    CsvRecords records;
    long firstByte;

    private final InputFile input;
    private InputStream bytes;
    private Reader text;
    private long linesBefore = -1;

    TextFile(InputFile input) throws IOException {
        this.input = input;
        String start = head(HEAD_CHARS);
        // A very wide table's header and first row must both be whole.
        boolean wide = start.length() == HEAD_CHARS && StringUtils.countMatches(start, '\n') < 3;
        String first = wide ? head(2 * CsvRecords.MAX_RECORD_CHARS) : start;
        isJson = !input.options.header.isPresent() && JSON.matcher(first).lookingAt();
        head = isJson ? first : IOUtils.toString(unescaped(new StringReader(first)));
    }

    boolean isBlank() {
        return head.trim().isEmpty() && head.indexOf('\0') < 0 && head.length() < HEAD_CHARS;
    }

    void open(Header header) throws IOException {
        long end = input.length;
        if (input.start > 0 || input.end < input.length) {
            try (FSDataInputStream in = input.openAt(0)) {
                RecordBoundaries boundaries = new RecordBoundaries(input, in, header);
                firstByte = boundaries.after(input.start);
                end = boundaries.after(input.end);
            }
        }
        bytes = bytes(firstByte, end);
        text = isJson ? decode(bytes) : unescaped(decode(bytes));
        records = new CsvRecords(text, header.dialect);
    }

    String place() {
        if (firstByte > MAX_BYTES_COUNTED) {
            return "line " + records.line() + " after byte " + firstByte;
        }
        if (linesBefore < 0) {
            linesBefore = firstByte == 0 ? 0 : countLinesBefore();
        }
        return "line " + (linesBefore + records.line());
    }

    String compression() {
        return input.format == Format.TEXT ? "" : ", compressed (" + Values.spelling(input.format) + ")";
    }

    /** For a file in which no header was found: refuses it if that is because it is not this kind of text. */
    void refuseIfNotText() {
        long controls = head.chars()
                .filter(c -> c > 1 && c < ' ' && !Character.isWhitespace(c))
                .count();
        int zeros = StringUtils.countMatches(head, '\0');
        int undecoded = StringUtils.countMatches(head, '\uFFFD');
        boolean otherEncoding = zeros > head.length() / 5 || (zeros == 0 && undecoded > head.length() / 4);
        if (otherEncoding && controls < head.length() / 50 + 1) {
            throw new UnusableInputException(input.name() + " is not " + input.options.encoding
                    + " text. If it is in another encoding, such as UTF-16, give "
                    + input.options.settings.encoding.option() + ".");
        }
        if (zeros > 0 || undecoded > head.length() / 4) {
            throw new UnusableInputException(input.name() + " is not text, Avro, Parquet or ORC. It looks encrypted, or"
                    + " compressed in a way that has no signature, such as Brotli. Decrypt or unpack it first.");
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(text, bytes);
    }

    private long countLinesBefore() {
        try (BufferedReader before = new BufferedReader(decode(bytes(0, firstByte)))) {
            return before.lines().count();
        } catch (IOException failure) {
            throw new UnreadableFileException(input.name(), failure);
        }
    }

    private String head(int chars) throws IOException {
        try (InputStream stored = bytes(0, input.length);
                Reader start = decode(stored)) {
            char[] read = new char[input.format == Format.TEXT ? (int) Math.min(chars, input.length) : chars];
            return new String(read, 0, IOUtils.read(start, read));
        }
    }

    private BoundedInputStream bytes(long from, long to) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(input.openAt(from))
                .setMaxCount(Math.max(0, to - from))
                .get();
    }

    private Reader decode(InputStream stored) throws IOException {
        return CsvRecords.withoutByteOrderMark(
                new InputStreamReader(input.format.decompress(stored), input.options.encoding));
    }

    private Reader unescaped(Reader decoded) {
        return input.options.backslashEscapes ? new BackslashEscapes(decoded) : decoded;
    }
}
