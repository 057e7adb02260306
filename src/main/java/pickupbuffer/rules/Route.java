package pickupbuffer.rules;

/** An origin and a destination. */
public final class Route {
    public final String origin;
    public final String destination;
    /** Follows from the two airports, so it is no part of a route's identity. */
    public final boolean international;

    public Route(String origin, String destination, boolean international) {
        this.origin = origin;
        this.destination = destination;
        this.international = international;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Route
                && origin.equals(((Route) other).origin)
                && destination.equals(((Route) other).destination);
    }

    @Override
    public int hashCode() {
        return origin.hashCode() * 1_000_003 + destination.hashCode();
    }

    @Override
    public String toString() {
        return origin + "-" + destination;
    }
}
