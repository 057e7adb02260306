package pickupbuffer.rules;

/** A flight number and destination in one {@code long}. It has no origin: versions may differ in it, or lack it. */
public final class ArrivalKey {
    private ArrivalKey() {}

    public static long of(long flightNumber, int destination) {
        return flightNumber << AirportCode.BITS | destination;
    }

    public static long of(Flight flight) {
        return of(FlightNumber.parse(flight.number), AirportCode.parse(flight.route.destination));
    }

    public static long flightNumber(long key) {
        return key >>> AirportCode.BITS;
    }

    public static int destination(long key) {
        return (int) (key & ((1 << AirportCode.BITS) - 1));
    }

    public static String flightNumberText(long key) {
        return FlightNumber.text(flightNumber(key));
    }

    public static String destinationText(long key) {
        return AirportCode.text(destination(key));
    }

    /** For example, {@code AA1 to LAX}. */
    public static String text(long key) {
        return flightNumberText(key) + " to " + destinationText(key);
    }
}
