package pickupbuffer.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/**
 * A read-only view of some bytes of a {@link Utf8Buffer}. Whoever goes through a column points a span of its own at one
 * cell after another, so that a row makes no strings.
 */
public final class Span {
    private byte[] bytes;
    private ByteBuffer words;
    private int start;
    private int length;

    public static Span of(String text) {
        Span span = new Span();
        span.pointAt(text);
        return span;
    }

    public void pointAt(String text) {
        Utf8Buffer buffer = new Utf8Buffer(text.length());
        buffer.append(text);
        pointAt(buffer, 0, buffer.length());
    }

    public void pointAt(Utf8Buffer buffer, int from, int count) {
        bytes = buffer.bytes;
        words = buffer.words;
        start = from;
        length = count;
    }

    /** In bytes. */
    public int length() {
        return length;
    }

    /** From 0 to 255. */
    public int byteAt(int offset) {
        return bytes[start + offset] & 0xFF;
    }

    /** Eight bytes, the first as the lowest. Those past the end are 0. */
    public long wordAt(int offset) {
        int left = length - offset;
        long word = words.getLong(start + offset);
        return left >= Long.BYTES ? word : word & ((1L << (Math.max(0, left) * Byte.SIZE)) - 1);
    }

    /** Bytes that are not UTF-8 become U+FFFD. */
    @Override
    public String toString() {
        return new String(bytes, start, length, UTF_8);
    }
}
