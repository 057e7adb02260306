package pickupbuffer.common;

/** A value, and the number of rows that had it. */
public final class CountedValue {
    public final String value;
    public final long count;

    public CountedValue(String value, long count) {
        this.value = value;
        this.count = count;
    }
}
