package pickupbuffer.common.errors;

/** Something in a file is larger than a stated limit. The reader adds the file's name. */
public final class PastLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;
    /** For the characters of a text record, the bytes of a typed cell, and the values of an Avro record. */
    public static final int MAX_IN_A_RECORD = 1_000_000;

    public static final int DEEPEST_NESTING = 100;
    public static final int LARGEST_BLOCK_BYTES = 128 << 20;

    private PastLimitException(String message) {
        super(message);
    }

    public static void requireCell(long bytes) {
        if (bytes > MAX_IN_A_RECORD) {
            throw new PastLimitException("a cell is longer than the limit of 1,000,000 bytes");
        }
    }

    public static void requireValues(long values) {
        if (values > MAX_IN_A_RECORD) {
            throw new PastLimitException("a record has more than the limit of 1,000,000 values");
        }
    }

    public static void requireDepth(int depth) {
        if (depth > DEEPEST_NESTING) {
            throw tooDeep();
        }
    }

    public static PastLimitException tooDeep() {
        return new PastLimitException("its fields are nested deeper than the limit of 100");
    }

    public static void requireBlock(long bytes) {
        if (bytes > LARGEST_BLOCK_BYTES) {
            throw new PastLimitException(
                    "a block or page is larger than the limit of 128 MB, as when one cell is huge");
        }
    }
}
