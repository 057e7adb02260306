package pickupbuffer.skew;

import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/** Sorts keys made of non-negative numbers as they lie in the shuffle, without making objects of them. */
public final class UnsignedBytesComparator extends WritableComparator {
    public UnsignedBytesComparator(Class<? extends WritableComparable<?>> keyClass) {
        super(keyClass);
    }

    @Override
    public int compare(byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
        return compareBytes(left, leftStart, leftLength, right, rightStart, rightLength);
    }
}
