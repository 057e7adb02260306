package pickupbuffer.rules;

/** One row of the flights table. */
public final class Landing {
    /** An {@link ArrivalKey}. */
    public final long key;

    public final int origin;
    public final long scheduled;
    public final long actual;
    public final long updated;

    public Landing(long key, int origin, long scheduled, long actual, long updated) {
        this.key = key;
        this.origin = origin;
        this.scheduled = scheduled;
        this.actual = actual;
        this.updated = updated;
    }
}
