package pickupbuffer.rules;

/** A completed order in its latest version. It is mutable, so that millions of rows pass through a few objects. */
public final class Order {
    /** An {@link ArrivalKey}. */
    public long arrivalKey;

    public int origin;

    // Instants, as seconds since 1970. All but the pickup may be Times.NONE.
    public long scheduledSeconds;
    public long actualSeconds;
    public long pickupSeconds;
    public long driverArrivedSeconds;

    public boolean lacksLanding() {
        return scheduledSeconds == Times.NONE || actualSeconds == Times.NONE;
    }
}
