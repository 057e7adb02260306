package pickupbuffer.input.time;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The numbers in the text of one time. For each position, it holds the value of the two digits that end there, and
 * anything but a digit counts as 0. So a month, a day or an hour is one look-up, whether it has one digit or two.
 *
 * <pre>
 *   text    3  /  2  0  /  2  0  2  4     1  3  :  0  5
 *   pairs   3 30  2 20  0  2 20  2 24 40  1 13 30  0  5
 * </pre>
 */
final class DigitPairs {
    static final int MAX_LENGTH = 200;
    /** A position that always holds 0, for a number that a form lacks. */
    static final int NOWHERE = MAX_LENGTH;

    private final byte[] pairs = new byte[MAX_LENGTH + 1];
    private final ByteBuffer words = ByteBuffer.wrap(pairs).order(ByteOrder.LITTLE_ENDIAN);

    int endingAt(int position) {
        return pairs[position];
    }

    /** Takes the values of eight digits, one in each byte, and those of the eight before them. */
    void set(int position, long digits, long previousDigits) {
        long tens = digits << Byte.SIZE | previousDigits >>> (Long.SIZE - Byte.SIZE);
        words.putLong(position, tens * 10 + digits);
    }
}
