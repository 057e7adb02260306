package pickupbuffer.rules;

/** Which orders stand behind one flight's buffer. */
public final class Decision {
    public final Flight flight;
    public final int scheduledMinute;
    public final Basis basis;
    public final long ownOrders;
    public final Pool pool;

    public Decision(Flight flight, int scheduledMinute, Basis basis, long ownOrders, Pool pool) {
        this.flight = flight;
        this.scheduledMinute = scheduledMinute;
        this.basis = basis;
        this.ownOrders = ownOrders;
        this.pool = pool;
    }
}
