package pickupbuffer.rules;

import java.time.LocalTime;

/** What eligibility decides for one flight: the orders that its buffer is computed from, and whose they are. */
public final class FlightPool {
    public final Flight flight;
    public final LocalTime scheduledTime;

    /** Whether that time is of a landing still to come, and not the commonest among its orders. */
    public final boolean hasUpcomingLanding;

    public final Basis basis;
    public final long ownOrders;
    public final Pool pool;

    public FlightPool(
            Flight flight,
            LocalTime scheduledTime,
            boolean hasUpcomingLanding,
            Basis basis,
            long ownOrders,
            Pool pool) {
        this.flight = flight;
        this.scheduledTime = scheduledTime;
        this.hasUpcomingLanding = hasUpcomingLanding;
        this.basis = basis;
        this.ownOrders = ownOrders;
        this.pool = pool;
    }
}
