package pickupbuffer.jobs;

import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** Sorts keys whose serialized bytes are already in the right order, without reading them back. */
public final class BytewiseComparator extends WritableComparator {
    public BytewiseComparator(Class<? extends WritableComparable<?>> keyClass) {
        super(keyClass);
    }

    @Override
    public int compare(byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
        return compareBytes(left, leftStart, leftLength, right, rightStart, rightLength);
    }
}
