package pickupbuffer.rules;

/** Which orders stand behind one flight's buffer. */
public final class Decision {
    public final Flight flight;
    public final int scheduledMinute;

    /** Whether the scheduled minute is that of a landing still to come. */
    public final boolean upcoming;

    public final Basis basis;
    public final long ownOrders;
    public final Pool pool;

    Decision(FlightHistory history, Volume volume, Basis basis, Pool pool) {
        flight = history.flight;
        scheduledMinute = history.scheduledMinute(volume);
        upcoming = history.isUpcoming();
        ownOrders = history.orders(volume);
        this.basis = basis;
        this.pool = pool;
    }
}
