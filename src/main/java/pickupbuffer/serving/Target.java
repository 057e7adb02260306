package pickupbuffer.serving;

import com.carrotsearch.hppc.BitMixer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Arrivals;
import pickupbuffer.rules.Arrivals.Kind;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Route;

/** The bookings that a figure is for, or one booking. A code that is {@code NONE} is left open, or is not known. */
public final class Target implements Comparable<Target> {
    static final Target ANY = new Target(FlightNumber.NONE, AirportCode.NONE, AirportCode.NONE, Kind.ALL);

    private static final Comparator<Target> ORDER = Comparator.comparingInt(Target::precedence)
            .thenComparingLong(target -> target.number)
            .thenComparingInt(target -> target.origin)
            .thenComparingInt(target -> target.destination)
            .thenComparing(target -> target.kind);

    final long number;
    final int origin;
    final int destination;
    final Kind kind;

    Target(long number, int origin, int destination, Kind kind) {
        this.number = number;
        this.origin = origin;
        this.destination = destination;
        this.kind = kind;
    }

    /** A booking, or a published flight. */
    public static Target of(Flight flight) {
        return new Target(
                FlightNumber.parse(flight.number),
                AirportCode.parse(flight.origin),
                AirportCode.parse(flight.destination),
                flight.route().arrivals().kind);
    }

    public static Target of(Buffer row) {
        return of(StoredTotals.flight(row));
    }

    public static Target of(Fallback place) {
        Route route = new Route(place.getOrigin(), place.getDestination(), place.getInternational());
        return place.getOrigin() == null ? of(route.arrivals()) : of(route);
    }

    public static Target of(Route route) {
        return new Target(
                FlightNumber.NONE,
                AirportCode.parse(route.origin),
                AirportCode.parse(route.destination),
                route.arrivals().kind);
    }

    public static Target of(Arrivals arrivals) {
        return new Target(FlightNumber.NONE, AirportCode.NONE, AirportCode.parse(arrivals.airport), arrivals.kind);
    }

    /** A booking as it was typed. */
    public static Target of(String number, String origin, String destination, Airports airports) {
        int from = airports.published(AirportCode.parse(origin));
        int to = airports.published(AirportCode.parse(destination));
        Kind kind = from == AirportCode.NONE
                ? Kind.ALL
                : airports.isInternational(from, to) ? Kind.INTERNATIONAL : Kind.DOMESTIC;
        return new Target(Airlines.published(FlightNumber.parse(number)), from, to, kind);
    }

    /** The key of a stored row, whose open parts are null. */
    static Target key(String number, String origin, String destination, Boolean international) {
        return new Target(
                number == null ? FlightNumber.NONE : FlightNumber.parse(number),
                origin == null ? AirportCode.NONE : AirportCode.parse(origin),
                destination == null ? AirportCode.NONE : AirportCode.parse(destination),
                international == null ? Kind.ALL : international ? Kind.INTERNATIONAL : Kind.DOMESTIC);
    }

    /** As a key. An origin already says whether the arrivals are international. */
    Target key() {
        return origin == AirportCode.NONE || kind == Kind.ALL
                ? this
                : new Target(number, origin, destination, Kind.ALL);
    }

    Target withNumber(long other) {
        return new Target(other, origin, destination, kind);
    }

    Target withoutOrigin() {
        return new Target(number, AirportCode.NONE, destination, Kind.ALL);
    }

    /** The keys that cover it, in order of {@link #precedence}. Where it leaves a part open, some come twice. */
    List<Target> covering() {
        long any = FlightNumber.NONE;
        int anywhere = AirportCode.NONE;
        List<Target> keys = new ArrayList<>();
        if (number != any) {
            Collections.addAll(
                    keys,
                    key(),
                    withoutOrigin(),
                    new Target(number, origin, anywhere, Kind.ALL),
                    new Target(number, anywhere, anywhere, Kind.ALL));
        }
        Collections.addAll(
                keys,
                new Target(any, origin, destination, Kind.ALL),
                new Target(any, anywhere, destination, kind),
                new Target(any, anywhere, destination, Kind.ALL),
                ANY);
        keys.sort(Comparator.comparingInt(Target::precedence));
        return keys;
    }

    /** From 1, for a flight on its route, to 8 for the default. */
    int precedence() {
        boolean from = origin != AirportCode.NONE;
        boolean to = destination != AirportCode.NONE;
        if (number != FlightNumber.NONE) {
            return (to ? 1 : 3) + (from ? 0 : 1);
        }
        return !to ? 8 : from ? 5 : kind == Kind.ALL ? 7 : 6;
    }

    @Override
    public int compareTo(Target other) {
        return ORDER.compare(this, other);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Target)) {
            return false;
        }
        Target that = (Target) other;
        return number == that.number && origin == that.origin && destination == that.destination && kind == that.kind;
    }

    @Override
    public int hashCode() {
        return BitMixer.mix(ArrivalKey.of(number, destination) * 0x9E3779B1L + origin);
    }
}
