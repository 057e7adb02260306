package pickupbuffer.pipeline.checks;

/** What the orders job saw of the order ids. */
public final class IdCounts {
    public final long withCompletedRow;

    /** Those of them that look like a booking of several rides. */
    public final long ofSeveralRides;

    public IdCounts(long withCompletedRow, long ofSeveralRides) {
        this.withCompletedRow = withCompletedRow;
        this.ofSeveralRides = ofSeveralRides;
    }
}
