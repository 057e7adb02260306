package pickupbuffer.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;

/** Text as UTF-8, in an array that grows. There is always room after the text to read 64 more bytes. */
public final class Utf8Buffer {
    /** For any long, with its sign. */
    private static final int MAX_DIGITS = 20;

    private static final int SLACK = 64;

    private byte[] bytes;
    /** The same array, for reading eight bytes at once. The first is the word's lowest. */
    private ByteBuffer words;

    private int length;

    public Utf8Buffer(int capacity) {
        use(new byte[capacity + SLACK]);
    }

    public int length() {
        return length;
    }

    public byte byteAt(int position) {
        return bytes[position];
    }

    public long wordAt(int position) {
        return words.getLong(position);
    }

    /** Only the first so many bytes of the word. The others are 0. */
    public long wordAt(int position, int bytesWanted) {
        long unwanted = bytesWanted < Long.BYTES ? -1L << (bytesWanted * Byte.SIZE) : 0;
        return wordAt(position) & ~unwanted;
    }

    /** The first so many words of the text, one after another. */
    public void copyWords(long[] into, int count) {
        words.asLongBuffer().get(into, 0, count);
    }

    /** Bytes that are not UTF-8 become U+FFFD. */
    public String text(int from, int count) {
        return new String(bytes, from, count, UTF_8);
    }

    public void clear() {
        length = 0;
    }

    /** Drops this many bytes from the front. */
    public void discard(int count) {
        length -= count;
        System.arraycopy(bytes, count, bytes, 0, length);
    }

    public void append(byte[] source, int from, int count) {
        makeRoom(count);
        System.arraycopy(source, from, bytes, length, count);
        length += count;
    }

    public void append(Utf8Buffer source, int from, int count) {
        append(source.bytes, from, count);
    }

    public void append(Utf8Buffer source) {
        append(source, 0, source.length);
    }

    public void appendAscii(char character) {
        makeRoom(1);
        bytes[length++] = (byte) character;
    }

    public void append(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        append(utf8, 0, utf8.length);
    }

    /** ASCII, which nearly all cells are, is copied without making a string. */
    public void append(char[] source, int from, int count) {
        makeRoom(count);
        int allBits = 0;
        for (int i = 0; i < count; i++) {
            allBits |= source[from + i];
            bytes[length + i] = (byte) source[from + i];
        }
        if (allBits <= Byte.MAX_VALUE) {
            length += count;
        } else {
            append(new String(source, from, count));
        }
    }

    public void appendNumber(long number) {
        makeRoom(MAX_DIGITS);
        length = NumberOutput.outputLong(number, bytes, length);
    }

    /** Reads this many bytes, or fewer at the end of the stream. Returns how many. */
    public int appendFrom(InputStream in, int count) throws IOException {
        makeRoom(count);
        int read = IOUtils.read(in, bytes, length, count);
        length += read;
        return read;
    }

    private void makeRoom(int count) {
        if (length + count + SLACK > bytes.length) {
            use(Arrays.copyOf(bytes, Math.max(length + count + SLACK, bytes.length * 2)));
        }
    }

    private void use(byte[] array) {
        bytes = array;
        words = ByteBuffer.wrap(array).order(ByteOrder.LITTLE_ENDIAN);
    }
}
