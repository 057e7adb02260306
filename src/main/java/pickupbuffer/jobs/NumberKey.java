package pickupbuffer.jobs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** A shuffle key of two numbers that are not negative. Hadoop compares it as bytes, without deserializing it. */
public abstract class NumberKey implements WritableComparable<NumberKey> {
    protected long major;
    protected long minor;

    protected NumberKey(long major, long minor) {
        this.major = major;
        this.minor = minor;
    }

    @Override
    public final void write(DataOutput out) throws IOException {
        out.writeLong(major);
        out.writeLong(minor);
    }

    @Override
    public final void readFields(DataInput in) throws IOException {
        major = in.readLong();
        minor = in.readLong();
    }

    @Override
    public final int compareTo(NumberKey other) {
        return major != other.major ? Long.compare(major, other.major) : Long.compare(minor, other.minor);
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof NumberKey && compareTo((NumberKey) other) == 0;
    }

    /** Hashes the first number alone, so {@code HashPartitioner} keeps the keys that share it together. */
    @Override
    public final int hashCode() {
        return Long.hashCode(major);
    }

    /** The sort comparator of a job with such a key. */
    public static final class BytesComparator extends WritableComparator {
        @Override
        public int compare(byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
            return compareBytes(left, leftStart, leftLength, right, rightStart, rightLength);
        }
    }
}
