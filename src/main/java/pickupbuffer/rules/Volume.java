package pickupbuffer.rules;

/** Which orders count toward a flight's volume. */
public enum Volume {
    ALL,
    USED;

    public long of(Tally tally) {
        return this == ALL ? tally.used() + tally.outliers() : tally.used();
    }

    public long of(Pool pool) {
        return pool.sum(this::of);
    }
}
