package pickupbuffer.summary;

import java.util.List;

/** The waits of several destinations and weeks together, weighted by their orders. */
public final class NetworkWait {
    public final long orders;
    public final double driverWaitMinutes;
    public final double passengerFirstShare;

    /** There must be a row. */
    NetworkWait(List<WeeklyWait> rows) {
        orders = rows.stream().mapToLong(row -> row.orders).sum();
        driverWaitMinutes = rows.stream()
                        .mapToDouble(row -> row.driverWaitMinutes * (double) row.orders)
                        .sum()
                / (double) orders;
        passengerFirstShare = rows.stream()
                        .mapToDouble(row -> row.passengerFirstShare * (double) row.orders)
                        .sum()
                / (double) orders;
    }
}
