package pickupbuffer.pipeline.platform;

/** An estimate of what a job has to do, from the size of its input. Only speed depends on it. */
public final class Work {
    // The bytes of each kind of input that one core gets through in a second, map and reduce together.
    private static final double TEXT_PER_SECOND = 150e6;
    private static final double ROWS_PER_SECOND = 60e6;
    private static final double TOTALS_PER_SECOND = 10e6;

    /** As stored. Splits are cut from these. */
    final long inputBytes;
    /** Of the maps' output. */
    final long shuffleBytes;

    final double coreSeconds;

    private Work(long inputBytes, long shuffleBytes, double coreSeconds) {
        this.inputBytes = inputBytes;
        this.shuffleBytes = shuffleBytes;
        this.coreSeconds = coreSeconds;
    }

    /** The user's files. The second size is theirs as plain text. A row of 120 bytes is shuffled as about 48. */
    public static Work onFiles(long storedBytes, long textBytes) {
        return new Work(storedBytes, textBytes * 2 / 5, (double) textBytes / TEXT_PER_SECOND);
    }

    /** Blocks of packed rows, which are shuffled as they are. */
    public static Work onRows(long bytes) {
        return new Work(bytes, bytes, (double) bytes / ROWS_PER_SECOND);
    }

    /** Totals or pools. They are small records, and may be compressed. */
    public static Work onTotals(long bytes) {
        return new Work(bytes, 2 * bytes, (double) bytes / TOTALS_PER_SECOND);
    }
}
