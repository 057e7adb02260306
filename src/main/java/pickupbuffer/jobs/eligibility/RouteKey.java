package pickupbuffer.jobs.eligibility;

import com.carrotsearch.hppc.BitMixer;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Comparator;
import java.util.Objects;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import pickupbuffer.jobs.BytewiseComparator;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightNumber;

/**
 * The eligibility job's key. It sorts by route and then by flight number, so a reducer sees one route after another.
 */
public final class RouteKey implements WritableComparable<RouteKey> {
    private static final Comparator<RouteKey> ORDER = Comparator.<RouteKey>comparingInt(key -> key.packedOrigin)
            .thenComparingInt(key -> key.packedDestination)
            .thenComparingLong(key -> key.packedNumber);

    static {
        // No packed code is negative, so the bytes sort as the numbers do.
        WritableComparator.define(RouteKey.class, new BytewiseComparator(RouteKey.class));
    }

    private int packedOrigin;
    private int packedDestination;
    private long packedNumber;

    /** Hadoop calls this by reflection, before {@link #readFields}. */
    public RouteKey() {}

    RouteKey(Flight flight) {
        packedOrigin = AirportCode.parse(flight.route.origin);
        packedDestination = AirportCode.parse(flight.route.destination);
        packedNumber = FlightNumber.parse(flight.number);
    }

    /** The same for all the flights of a route. */
    int routeHash() {
        return BitMixer.mix((long) packedOrigin << Integer.SIZE | packedDestination);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(packedOrigin);
        out.writeInt(packedDestination);
        out.writeLong(packedNumber);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        packedOrigin = in.readInt();
        packedDestination = in.readInt();
        packedNumber = in.readLong();
    }

    @Override
    public int compareTo(RouteKey other) {
        return ORDER.compare(this, other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RouteKey && compareTo((RouteKey) other) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(packedOrigin, packedDestination, packedNumber);
    }

    @Override
    public String toString() {
        return AirportCode.text(packedOrigin) + "-" + AirportCode.text(packedDestination) + " "
                + FlightNumber.text(packedNumber);
    }
}
