package pickupbuffer.lookup;

import static java.util.stream.Collectors.joining;

import com.carrotsearch.hppc.BitMixer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.rules.Route;

/**
 * A flight number, an origin, a destination and a kind of arrival, any of which may be missing. For a booking, a
 * missing part is not known. For a row of the serving table, it matches any. The codes are packed, so that a million
 * keys fit.
 */
public final class MatchKey {
    /** The parts that a key can have. */
    public enum Part {
        FLIGHT_NUMBER,
        ORIGIN,
        DESTINATION,
        KIND
    }

    /** The key with no parts. Others are made from it. */
    public static final MatchKey ANY =
            new MatchKey(FlightNumber.NONE, AirportCode.NONE, AirportCode.NONE, Optional.empty());

    private final long packedNumber;
    private final int packedOrigin;
    private final int packedDestination;
    private final Optional<ArrivalKind> kind;

    private MatchKey(long packedNumber, int packedOrigin, int packedDestination, Optional<ArrivalKind> kind) {
        this.packedNumber = packedNumber;
        this.packedOrigin = packedOrigin;
        this.packedDestination = packedDestination;
        this.kind = kind;
    }

    public static MatchKey of(Flight flight) {
        return of(flight.route).withFlightNumber(flight.number);
    }

    public static MatchKey of(Route route) {
        return ANY.withOrigin(route.origin).withDestination(route.destination).withKind(route.kind);
    }

    /** From codes that may each be missing. */
    public static MatchKey of(Optional<String> flightNumber, Optional<String> origin, Optional<String> destination) {
        return new MatchKey(
                flightNumber.map(FlightNumber::parse).orElse(FlightNumber.NONE),
                origin.map(AirportCode::parse).orElse(AirportCode.NONE),
                destination.map(AirportCode::parse).orElse(AirportCode.NONE),
                Optional.empty());
    }

    public MatchKey withFlightNumber(String number) {
        return new MatchKey(FlightNumber.parse(number), packedOrigin, packedDestination, kind);
    }

    public MatchKey withOrigin(String airport) {
        return new MatchKey(packedNumber, AirportCode.parse(airport), packedDestination, kind);
    }

    public MatchKey withDestination(String airport) {
        return new MatchKey(packedNumber, packedOrigin, AirportCode.parse(airport), kind);
    }

    public MatchKey withKind(ArrivalKind arrivalKind) {
        return new MatchKey(packedNumber, packedOrigin, packedDestination, Optional.of(arrivalKind));
    }

    public Optional<String> flightNumber() {
        return has(Part.FLIGHT_NUMBER) ? Optional.of(FlightNumber.text(packedNumber)) : Optional.empty();
    }

    public Optional<String> origin() {
        return has(Part.ORIGIN) ? Optional.of(AirportCode.text(packedOrigin)) : Optional.empty();
    }

    public Optional<String> destination() {
        return has(Part.DESTINATION) ? Optional.of(AirportCode.text(packedDestination)) : Optional.empty();
    }

    public Optional<ArrivalKind> kind() {
        return kind;
    }

    public boolean has(Part part) {
        switch (part) {
            case FLIGHT_NUMBER:
                return packedNumber != FlightNumber.NONE;
            case ORIGIN:
                return packedOrigin != AirportCode.NONE;
            case DESTINATION:
                return packedDestination != AirportCode.NONE;
            case KIND:
                return kind.isPresent();
        }
        throw new AssertionError(part);
    }

    Set<Part> parts() {
        Set<Part> parts = EnumSet.allOf(Part.class);
        parts.removeIf(part -> !has(part));
        return parts;
    }

    /** Its projection on each set of parts. Where this key lacks a part, some come out the same. */
    List<MatchKey> projections(Collection<Set<Part>> setsOfParts) {
        List<MatchKey> keys = new ArrayList<>(setsOfParts.size());
        for (Set<Part> parts : setsOfParts) {
            keys.add(keepOnly(parts));
        }
        return keys;
    }

    /** The projection of this key on some parts. */
    MatchKey keepOnly(Set<Part> parts) {
        return new MatchKey(
                parts.contains(Part.FLIGHT_NUMBER) ? packedNumber : FlightNumber.NONE,
                parts.contains(Part.ORIGIN) ? packedOrigin : AirportCode.NONE,
                parts.contains(Part.DESTINATION) ? packedDestination : AirportCode.NONE,
                parts.contains(Part.KIND) ? kind : Optional.empty());
    }

    /** Its flight number and destination, as an {@link ArrivalKey}. */
    long arrivalKey() {
        return ArrivalKey.of(packedNumber, packedDestination);
    }

    /** It sorts as the code does. */
    int packedOrigin() {
        return packedOrigin;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof MatchKey)) {
            return false;
        }
        MatchKey that = (MatchKey) other;
        return packedNumber == that.packedNumber
                && packedOrigin == that.packedOrigin
                && packedDestination == that.packedDestination
                && kind.equals(that.kind);
    }

    /** Packed codes differ in a few bits, so they collide unless they are mixed. A booking hashes several keys. */
    @Override
    public int hashCode() {
        long airports = (long) packedOrigin << Integer.SIZE | Integer.toUnsignedLong(packedDestination);
        return BitMixer.mix(BitMixer.mix64(packedNumber) ^ airports) + kind.hashCode();
    }

    @Override
    public String toString() {
        Stream<Optional<String>> parts =
                Stream.of(flightNumber(), origin(), destination(), kind.map(ArrivalKind::toString));
        return parts.map(part -> part.orElse("*")).collect(joining("/"));
    }
}
