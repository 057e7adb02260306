package pickupbuffer.rules;

/** How many orders a pool has, with no weights. */
public final class PoolSize {
    /** Those that count toward {@code --min-orders}. */
    public final long orders;

    /** The used orders, which the figures come from. */
    public final long samples;

    /** The samples that say when the driver arrived. */
    public final long readySamples;

    public final long outliers;

    public PoolSize(long orders, long samples, long readySamples, long outliers) {
        this.orders = orders;
        this.samples = samples;
        this.readySamples = readySamples;
        this.outliers = outliers;
    }

    public static PoolSize of(Pool pool, Volume volume) {
        return new PoolSize(volume.of(pool), pool.used(), pool.sum(Tally::readySamples), pool.outliers());
    }

    /** If most durations are outliers, the rest are in doubt too. */
    public boolean isMostlyOutliers() {
        return outliers > samples;
    }

    public boolean mostSamplesRecordArrival() {
        return readySamples * 2 > samples;
    }
}
