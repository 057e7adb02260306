package pickupbuffer.jobs.eligibility;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.skew.UnsignedBytesComparator;

/** A flight, sorted so that a route's flights follow each other. */
public final class RouteKey implements WritableComparable<RouteKey> {
    private long route;
    private long flightNumber;

    static {
        WritableComparator.define(RouteKey.class, new UnsignedBytesComparator(RouteKey.class));
    }

    public RouteKey() {}

    RouteKey(String flightNumber, String origin, String destination) {
        route = (long) AirportCode.parse(origin) << AirportCode.BITS | AirportCode.parse(destination);
        this.flightNumber = FlightNumber.parse(flightNumber);
    }

    long route() {
        return route;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeLong(route);
        out.writeLong(flightNumber);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        route = in.readLong();
        flightNumber = in.readLong();
    }

    @Override
    public int compareTo(RouteKey other) {
        return route != other.route ? Long.compare(route, other.route) : Long.compare(flightNumber, other.flightNumber);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RouteKey && compareTo((RouteKey) other) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(route, flightNumber);
    }
}
