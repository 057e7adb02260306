package pickupbuffer.rules;

/** An origin and a destination, under their published codes. */
public final class Route {
    public final String origin;
    public final String destination;

    /** Follows from the two airports, so it is no part of a route's identity. */
    public final ArrivalKind kind;

    public Route(String origin, String destination, ArrivalKind kind) {
        this.origin = origin;
        this.destination = destination;
        this.kind = kind;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Route)) {
            return false;
        }
        Route that = (Route) other;
        return origin.equals(that.origin) && destination.equals(that.destination);
    }

    @Override
    public int hashCode() {
        // Codes are so short that the usual factor of 31 would give many routes the same hash.
        return origin.hashCode() * 1_000_003 + destination.hashCode();
    }

    @Override
    public String toString() {
        return origin + "-" + destination;
    }
}
