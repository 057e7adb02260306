package pickupbuffer.input.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** The characters of a batch or of a dictionary, one value after another. */
final class TextBuffer {
    /** For any long, with its sign. */
    private static final int MAX_DIGITS = 20;

    char[] chars = new char[256];
    int length;

    void append(char[] source, int from, int count) {
        makeRoom(count);
        System.arraycopy(source, from, chars, length, count);
        length += count;
    }

    void append(String text) {
        makeRoom(text.length());
        text.getChars(0, text.length(), chars, length);
        length += text.length();
    }

    void appendUtf8(byte[] bytes, int from, int count) {
        makeRoom(count);
        char[] target = chars;
        int start = length;
        int highBits = 0;
        for (int i = 0; i < count; i++) {
            highBits |= bytes[from + i];
            target[start + i] = (char) bytes[from + i];
        }
        if (highBits < 0) {
            append(new String(bytes, from, count, UTF_8));
        } else {
            length += count;
        }
    }

    void appendNumber(long number) {
        makeRoom(MAX_DIGITS);
        length = com.fasterxml.jackson.core.io.NumberOutput.outputLong(number, chars, length);
    }

    private void makeRoom(int count) {
        if (length + count > chars.length) {
            chars = Arrays.copyOf(chars, Math.max(length + count, chars.length * 2));
        }
    }
}
