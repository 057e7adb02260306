package pickupbuffer.analysis.inspect;

/** A flight number and destination, with its share of the sampled rows that are passed on. */
public final class HotKey {
    public final String flightNumber;
    public final String destination;
    public final double share;

    HotKey(String flightNumber, String destination, double share) {
        this.flightNumber = flightNumber;
        this.destination = destination;
        this.share = share;
    }
}
