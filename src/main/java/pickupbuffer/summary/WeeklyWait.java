package pickupbuffer.summary;

import java.time.LocalDate;

/** What one destination's drivers and passengers waited in one week. */
public final class WeeklyWait {
    public final String destination;
    public final LocalDate firstDay;

    /** The used orders that say when the driver arrived. */
    public final long orders;

    /** The mean over all of its drivers, with 0 for one who did not wait. */
    public final double driverWaitMinutes;

    /** From 0 to 1: the orders whose driver did not wait, because the passenger was out first, or nearly. */
    public final double passengerFirstShare;

    public WeeklyWait(
            String destination, LocalDate firstDay, long orders, double driverWaitMinutes, double passengerFirstShare) {
        this.destination = destination;
        this.firstDay = firstDay;
        this.orders = orders;
        this.driverWaitMinutes = driverWaitMinutes;
        this.passengerFirstShare = passengerFirstShare;
    }
}
