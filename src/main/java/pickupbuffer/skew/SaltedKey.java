package pickupbuffer.skew;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/**
 * The shuffle's key: a piece of the {@link SkewPlan}, which is one salt of a heavy key or a bundle of light keys, and
 * a lane. A reducer gets a piece's lanes one after another, so a join's small side comes first.
 */
public final class SaltedKey implements WritableComparable<SaltedKey> {
    private int piece;
    private int lane;

    static {
        WritableComparator.define(SaltedKey.class, new UnsignedBytesComparator(SaltedKey.class));
    }

    public SaltedKey() {}

    public SaltedKey(int piece, int lane) {
        this.piece = piece;
        this.lane = lane;
    }

    public int piece() {
        return piece;
    }

    public int lane() {
        return lane;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(piece);
        out.writeByte(lane);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        piece = in.readInt();
        lane = in.readUnsignedByte();
    }

    @Override
    public int compareTo(SaltedKey other) {
        return piece != other.piece ? Integer.compare(piece, other.piece) : Integer.compare(lane, other.lane);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SaltedKey && compareTo((SaltedKey) other) == 0;
    }

    @Override
    public int hashCode() {
        return piece * 31 + lane;
    }

    @Override
    public String toString() {
        return "piece " + piece + ", lane " + lane;
    }
}
