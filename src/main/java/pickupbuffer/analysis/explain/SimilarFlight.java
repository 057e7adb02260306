package pickupbuffer.analysis.explain;

import java.time.LocalTime;

/** Another flight's orders at one scheduled time, which are in the pool. */
public final class SimilarFlight {
    public final String flightNumber;
    public final LocalTime scheduledTime;
    public final long orders;

    SimilarFlight(String flightNumber, LocalTime scheduledTime, long orders) {
        this.flightNumber = flightNumber;
        this.scheduledTime = scheduledTime;
        this.orders = orders;
    }
}
