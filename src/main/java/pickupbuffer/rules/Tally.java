package pickupbuffer.rules;

/** Orders added up: all that any later figure needs to know of them. */
public final class Tally {
    /** Used orders by duration, in minutes rounded up. */
    public final Histogram durationMinutes = new Histogram();

    /** Used orders by the date of their scheduled landing, as days since 1970. */
    public final Histogram days = new Histogram();

    /** Used orders whose driver waited, by the minute of the pickup: loading ended exactly then. */
    public final Histogram readyAt = new Histogram();

    /**
     * Used orders whose driver did not wait, by the minute of the arrival: the passenger may have been out long before.
     */
    public final Histogram readyBy = new Histogram();

    public long tooShort;
    public long tooLong;

    /** The sum of the used orders' durations. */
    public long durationSumSeconds;

    /** The sum of the gaps of the orders in {@link #readyBy}. */
    public long loadingSumSeconds;

    /** The used orders whose gap is under a minute. */
    public long shortGaps;

    public long used() {
        return durationMinutes.total();
    }

    public long outliers() {
        return tooShort + tooLong;
    }

    public long readySamples() {
        return readyAt.total() + readyBy.total();
    }

    void add(Tally other) {
        durationMinutes.add(other.durationMinutes);
        days.add(other.days);
        readyAt.add(other.readyAt);
        readyBy.add(other.readyBy);
        tooShort += other.tooShort;
        tooLong += other.tooLong;
        durationSumSeconds += other.durationSumSeconds;
        loadingSumSeconds += other.loadingSumSeconds;
        shortGaps += other.shortGaps;
    }

    /** Takes out orders that were added before. */
    void subtract(Tally other) {
        durationMinutes.subtract(other.durationMinutes);
        days.subtract(other.days);
        readyAt.subtract(other.readyAt);
        readyBy.subtract(other.readyBy);
        tooShort -= other.tooShort;
        tooLong -= other.tooLong;
        durationSumSeconds -= other.durationSumSeconds;
        loadingSumSeconds -= other.loadingSumSeconds;
        shortGaps -= other.shortGaps;
    }
}
