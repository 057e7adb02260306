package pickupbuffer.summary;

/** A flight number and destination that holds many of the orders. */
public final class BusyFlight {
    public final String flightNumber;
    public final String destination;
    public final long orders;

    /** The reducers that the skew plan spread it over. */
    public final int salts;

    public BusyFlight(String flightNumber, String destination, long orders, int salts) {
        this.flightNumber = flightNumber;
        this.destination = destination;
        this.orders = orders;
        this.salts = salts;
    }

    @Override
    public String toString() {
        return flightNumber + " to " + destination;
    }
}
