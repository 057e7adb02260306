package pickupbuffer.rules;

/** A flight number and destination in one {@code long}. It has no origin: versions may differ in it, or lack it. */
public final class ArrivalKey {
    private ArrivalKey() {}

    public static long of(long flightNumber, int destination) {
        return flightNumber << AirportCode.BITS | destination;
    }

    public static long flightNumber(long key) {
        return key >>> AirportCode.BITS;
    }

    public static int destination(long key) {
        return (int) (key & ((1 << AirportCode.BITS) - 1));
    }
}
