package pickupbuffer.common.text;

/** Where some bytes of a {@link Utf8Buffer} start and end, as one {@code long}. */
public final class Spans {
    private Spans() {}

    public static long of(int start, int end) {
        return (long) start << Integer.SIZE | (end - start);
    }

    public static int start(long span) {
        return (int) (span >> Integer.SIZE);
    }

    public static int length(long span) {
        return (int) span;
    }

    public static int end(long span) {
        return start(span) + length(span);
    }

    /** The same bytes, after they have been moved this far. */
    public static long moved(long span, int distance) {
        return span + ((long) distance << Integer.SIZE);
    }
}
