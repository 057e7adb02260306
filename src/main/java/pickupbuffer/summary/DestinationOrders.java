package pickupbuffer.summary;

/** One destination's orders. Outliers are included in the count and in the median. */
public final class DestinationOrders {
    public final String code;
    public final long orders;
    public final long outliers;
    public final int medianMinutes;

    public DestinationOrders(String code, long orders, long outliers, int medianMinutes) {
        this.code = code;
        this.orders = orders;
        this.outliers = outliers;
        this.medianMinutes = medianMinutes;
    }
}
