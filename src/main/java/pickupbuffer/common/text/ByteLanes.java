package pickupbuffer.common.text;

/** Tests the eight bytes of a word at once. A result marks a byte by its highest bit. */
public final class ByteLanes {
    private static final long ONES = 0x0101_0101_0101_0101L;
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private ByteLanes() {}

    /** The byte eight times. */
    public static long repeated(int value) {
        return (value & 0xFF) * ONES;
    }

    public static long notAscii(long word) {
        return word & HIGH_BITS;
    }

    /** Marks every byte that equals a {@link #repeated} ASCII one. It may also mark the byte after such a one. */
    public static long equalTo(long word, long value) {
        return ((word ^ value) - ONES) & ~word & HIGH_BITS;
    }

    /** The same for the bytes that equal one of two values, or are below a limit. */
    public static long eitherOrBelow(long word, long one, long other, long limit) {
        return (((word ^ one) - ONES) | ((word ^ other) - ONES) | (word - limit)) & ~word & HIGH_BITS;
    }

    /** Marks exactly the bytes from one ASCII character to another. */
    public static long between(long word, char first, char last) {
        long low = word & ~HIGH_BITS;
        return (low + repeated(0x80 - first)) & ~(low + repeated(0x7F - last)) & ~word & HIGH_BITS;
    }

    public static boolean marksAll(long marks) {
        return marks == HIGH_BITS;
    }

    /** The eight marks as the eight lowest bits. The factor shifts each mark to its own place in the top byte. */
    public static long toBits(long marks) {
        return (marks * 0x0002_0408_1020_4081L) >>> (Long.SIZE - Byte.SIZE);
    }
}
