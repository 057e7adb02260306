package pickupbuffer.common.text;

/** Tests the eight bytes of a word at once. A result marks a byte by its highest bit. */
public final class ByteLanes {
    private static final long ONES = 0x0101_0101_0101_0101L;
    private static final long HIGH_BITS = 0x80 * ONES;

    private ByteLanes() {}

    /** The byte eight times. */
    public static long repeated(int value) {
        return (value & 0xFF) * ONES;
    }

    public static long notAscii(long word) {
        return word & HIGH_BITS;
    }

    /** Marks every byte below an ASCII limit, which is {@link #repeated}. It may also mark the byte after such a one. */
    public static long below(long word, long limit) {
        return (word - limit) & ~word & HIGH_BITS;
    }

    /** The same for the bytes that equal a {@link #repeated} one. */
    public static long equalTo(long word, long value) {
        return below(word ^ value, ONES);
    }

    /** The offset of the first byte that is marked. */
    public static int first(long marks) {
        return Long.numberOfTrailingZeros(marks) / Byte.SIZE;
    }
}
