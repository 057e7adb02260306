package pickupbuffer.jobs.buffers;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Comparator;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.jobs.BytewiseComparator;
import pickupbuffer.jobs.PoolRecords;
import pickupbuffer.rules.AirportCode;

/**
 * The buffers job's key. It sorts by flight number, origin and destination, each as text, which is the order that
 * buffers are published in. A route's pool has no flight number, and comes first.
 */
public final class PoolKey implements WritableComparable<PoolKey> {
    private static final Comparator<PoolKey> ORDER = Comparator.<PoolKey, String>comparing(key -> key.flightNumber)
            .thenComparingInt(key -> key.packedOrigin)
            .thenComparingInt(key -> key.packedDestination);

    /** As in ZZZ9999Z. A shorter number is padded with spaces, which sort before any letter or digit. */
    private static final int LONGEST_NUMBER = 8;

    static {
        WritableComparator.define(PoolKey.class, new BytewiseComparator(PoolKey.class));
    }

    private String flightNumber = "";
    private int packedOrigin;
    private int packedDestination;

    /** Hadoop calls this by reflection, before {@link #readFields}. */
    public PoolKey() {}

    PoolKey(StoredPool pool) {
        if (PoolRecords.holdsFlightPool(pool)) {
            flightNumber = pool.getFlight().getNumber();
        }
        packedOrigin = AirportCode.parse(pool.getOrigin());
        packedDestination = AirportCode.parse(pool.getDestination());
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.write(StringUtils.rightPad(flightNumber, LONGEST_NUMBER).getBytes(US_ASCII));
        out.writeInt(packedOrigin);
        out.writeInt(packedDestination);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        byte[] padded = new byte[LONGEST_NUMBER];
        in.readFully(padded);
        flightNumber = new String(padded, US_ASCII).trim();
        packedOrigin = in.readInt();
        packedDestination = in.readInt();
    }

    @Override
    public int compareTo(PoolKey other) {
        return ORDER.compare(this, other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PoolKey && compareTo((PoolKey) other) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(flightNumber, packedOrigin, packedDestination);
    }

    @Override
    public String toString() {
        return (flightNumber + " " + AirportCode.text(packedOrigin) + "-" + AirportCode.text(packedDestination)).trim();
    }
}
