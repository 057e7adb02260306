package pickupbuffer.input.time;

import java.util.Arrays;
import pickupbuffer.common.text.ByteLanes;
import pickupbuffer.common.text.Span;

/** The bytes of a time's text, with a 0 for every digit. It checks a text against them eight bytes at a time. */
final class TimeShape {
    private static final long SIXES = ByteLanes.repeated(6);
    private static final long SIXTEENS = ByteLanes.repeated(16);

    private final Span shape;
    private final long[] expected;
    /** For each word, the low four bits of every byte that is a digit. */
    private final long[] digitBits;

    TimeShape(String text) {
        shape = Span.of(text);
        expected = new long[(shape.length() + Long.BYTES - 1) / Long.BYTES];
        Arrays.setAll(expected, word -> shape.wordAt(word * Long.BYTES));
        digitBits = new long[expected.length];
        for (int at = 0; at < shape.length(); at++) {
            if (shape.byteAt(at) == '0') {
                digitBits[at / Long.BYTES] |= 0x0FL << (at % Long.BYTES * Byte.SIZE);
            }
        }
    }

    static String textOf(String time) {
        StringBuilder shape = new StringBuilder(time.length());
        time.chars().forEach(c -> shape.append((char) of(c)));
        return shape.toString();
    }

    /** Of one byte or character. */
    static int of(int c) {
        return c >= '0' && c <= '9' ? '0' : c;
    }

    /** Reads the digits of a text of the shape's length. False if it has another shape. */
    boolean read(Span text, DigitPairs pairs) {
        long misfits = 0;
        long previousDigits = 0;
        for (int word = 0; word < expected.length; word++) {
            long difference = text.wordAt(word * Long.BYTES) ^ expected[word];
            long digits = difference & digitBits[word];
            // Adding 6 carries out of a byte's low four bits if they are over 9.
            misfits |= (difference ^ digits) | ((digits + SIXES) & SIXTEENS);
            pairs.set(word * Long.BYTES, digits, previousDigits);
            previousDigits = digits;
        }
        return misfits == 0;
    }

    /** For a text of the shape's length that does not fit it. */
    int firstMisfit(Span text) {
        int at = 0;
        while (of(text.byteAt(at)) == shape.byteAt(at)) {
            at++;
        }
        return at;
    }
}
