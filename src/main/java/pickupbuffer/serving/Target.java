package pickupbuffer.serving;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;

/** The bookings that a figure is for, or one booking. A code that is {@code NONE} is left open, or is not known. */
public final class Target {
    final long number;
    final int origin;
    final int destination;

    /** Null for arrivals of either kind. */
    final Boolean international;

    Target(long number, int origin, int destination, Boolean international) {
        this.number = number;
        this.origin = origin;
        this.destination = destination;
        this.international = international;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Target)) {
            return false;
        }
        Target that = (Target) other;
        return number == that.number
                && origin == that.origin
                && destination == that.destination
                && Objects.equals(international, that.international);
    }

    @Override
    public int hashCode() {
        return Objects.hash(number, origin, destination, international);
    }

    /** From stored codes, which are null where they are open. */
    public static Target of(String number, String origin, String destination, Boolean international) {
        return new Target(
                number == null ? FlightNumber.NONE : FlightNumber.parse(number),
                origin == null ? AirportCode.NONE : AirportCode.parse(origin),
                destination == null ? AirportCode.NONE : AirportCode.parse(destination),
                international);
    }

    public static Target of(Flight flight) {
        return of(flight.number, flight.origin, flight.destination, flight.international);
    }

    public static Target of(Buffer row) {
        return of(row.getFlightNumber(), row.getOrigin(), row.getDestination(), row.getInternational());
    }

    public static Target of(Fallback row) {
        return of(null, row.getOrigin(), row.getDestination(), row.getInternational());
    }

    public static Target of(MinutesLine line) {
        return of(line.getFlightNumber(), line.getOrigin(), line.getDestination(), null);
    }

    /** The keys of all the rows that could match it. Where it leaves a part open, some come twice. */
    public List<Target> coveringKeys() {
        List<Target> keys = widerKeys();
        keys.add(flightKey());
        keys.add(new Target(number, AirportCode.NONE, destination, null));
        keys.add(new Target(number, origin, AirportCode.NONE, null));
        keys.add(new Target(number, AirportCode.NONE, AirportCode.NONE, null));
        return keys;
    }

    /** Its route, its airport and the network for its kind, and the same two for both kinds. */
    List<Target> widerKeys() {
        List<Target> keys = new ArrayList<>();
        keys.add(new Target(FlightNumber.NONE, origin, destination, null));
        for (Boolean kind : Arrays.asList(international, null)) {
            keys.add(new Target(FlightNumber.NONE, AirportCode.NONE, destination, kind));
            keys.add(new Target(FlightNumber.NONE, AirportCode.NONE, AirportCode.NONE, kind));
        }
        return keys;
    }

    /** A key with an origin has no kind, since the origin decides it. */
    Target flightKey() {
        return new Target(number, origin, destination, null);
    }

    /** The source of the figure for one of {@link #widerKeys}. */
    Source source() {

        Source wider = destination != AirportCode.NONE ? Source.AIRPORT : Source.NETWORK;
        return origin != AirportCode.NONE ? Source.ROUTE : wider;
    }
}
