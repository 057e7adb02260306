package pickupbuffer.rules;

import java.util.Objects;

/** A flight number on a route. */
public final class Flight {
    public final String number;
    public final Route route;

    public Flight(String number, Route route) {
        this.number = number;
        this.route = route;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Flight)) {
            return false;
        }
        Flight that = (Flight) other;
        return number.equals(that.number) && route.equals(that.route);
    }

    @Override
    public int hashCode() {
        return Objects.hash(number, route);
    }

    @Override
    public String toString() {
        return number + " " + route;
    }
}
