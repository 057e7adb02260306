package pickupbuffer.rules;

import java.util.Objects;

/** A flight number on a route, as published. */
public final class Flight {
    public final String number;
    public final String origin;
    public final String destination;
    /** Follows from the two airports, so it is no part of a flight's identity. */
    public final boolean international;

    public Flight(String number, String origin, String destination, boolean international) {
        this.number = number;
        this.origin = origin;
        this.destination = destination;
        this.international = international;
    }

    public Route route() {
        return new Route(origin, destination, international);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Flight
                && number.equals(((Flight) other).number)
                && route().equals(((Flight) other).route());
    }

    @Override
    public int hashCode() {
        return Objects.hash(number, origin, destination);
    }

    @Override
    public String toString() {
        return number + " " + route();
    }
}
