package pickupbuffer.jobs;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.apache.hadoop.io.Writable;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Times;

/**
 * Rows packed as 64-bit words, with a read position. Hadoop sorts a few thousand blocks much faster than millions of
 * rows, and that sort is otherwise the largest cost of a job.
 */
@SuppressWarnings("EnumOrdinal") // A block never outlives its run.
public abstract class RowBlock implements Writable {
    static final int MAX_ROW_WORDS = 16;

    private static final Order.Role[] ROLES = Order.Role.values();
    private static final int WIDE = 1;
    private static final int COMPLETED = 2;
    private static final int ROLE_SHIFT = 2;
    static final int KEY_SHIFT = 4;
    private static final int DISTANCE_BITS = 16;

    /** Stands for an empty time. Real distances are stored one higher. */
    private static final int EMPTY = 0;

    protected long[] words = new long[MAX_ROW_WORDS];
    protected int start;
    protected int end;
    protected int position;
    ByteBuffer scratch = ByteBuffer.allocate(0);

    public final boolean hasNext() {
        return position < end;
    }

    public final void clear() {
        end = start;
        position = start;
    }

    /** Moves the next row, still packed, to the end of another block. */
    public final void moveNextTo(RowBlock other) {
        int length = lengthOfRowAt(position);
        other.makeRoomForRow();
        System.arraycopy(words, position, other.words, other.end, length);
        other.end += length;
        position += length;
    }

    /** The buffer is used again by the next call. */
    public final ByteBuffer toBytes() {
        asWords(scratchFor(end - start)).put(words, start, end - start);
        return scratch;
    }

    public final void load(ByteBuffer bytes) {
        start = 0;
        position = 0;
        end = bytes.remaining() / Long.BYTES;
        words = words.length < end ? new long[end] : words;
        asWords(bytes).get(words, 0, end);
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray") // The buffer starts where its array does.
    public final void write(DataOutput out) throws IOException {
        out.writeInt(end - start);
        out.write(toBytes().array(), 0, scratch.limit());
    }

    @Override
    @SuppressWarnings("ByteBufferBackingArray")
    public final void readFields(DataInput in) throws IOException {
        ByteBuffer bytes = scratchFor(in.readInt());
        in.readFully(bytes.array(), 0, bytes.limit());
        load(bytes);
    }

    protected abstract int lengthOfRowAt(int at);

    protected final void makeRoomForRow() {
        if (end + MAX_ROW_WORDS > words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
    }

    /**
     * An order takes three words: its key and flags, its origin and latest time, and the distance of its four times
     * from that one. Times that lie over 18 hours apart take a word each instead.
     */
    protected final void packOrder(Order order) {
        long latest = Math.max(
                Math.max(order.scheduledSeconds, order.actualSeconds),
                Math.max(order.pickupSeconds, order.driverArrivedSeconds));
        long scheduled = distance(order.scheduledSeconds, latest);
        long actual = distance(order.actualSeconds, latest);
        long pickup = distance(order.pickupSeconds, latest);
        long arrived = distance(order.driverArrivedSeconds, latest);
        boolean wide = (scheduled | actual | pickup | arrived) >>> DISTANCE_BITS != 0;
        int flags = order.role.ordinal() << ROLE_SHIFT | (order.completed ? COMPLETED : 0) | (wide ? WIDE : 0);
        words[end++] = order.arrivalKey << KEY_SHIFT | flags;
        words[end++] = latest << AirportCode.BITS | order.origin;
        if (wide) {
            words[end++] = order.scheduledSeconds;
            words[end++] = order.actualSeconds;
            words[end++] = order.pickupSeconds;
            words[end++] = order.driverArrivedSeconds;
        } else {
            words[end++] = ((arrived << DISTANCE_BITS | pickup) << DISTANCE_BITS | actual) << DISTANCE_BITS | scheduled;
        }
    }

    protected final Order unpackOrder(Order order) {
        long head = words[position++];
        order.arrivalKey = head >>> KEY_SHIFT;
        order.role = ROLES[(int) head >> ROLE_SHIFT & 3];
        order.completed = (head & COMPLETED) != 0;
        order.origin = (int) words[position] & ((1 << AirportCode.BITS) - 1);
        long latest = words[position++] >> AirportCode.BITS;
        boolean wide = (head & WIDE) != 0;
        long distances = wide ? 0 : words[position++];
        order.scheduledSeconds = wide ? words[position++] : time(distances, latest);
        order.actualSeconds = wide ? words[position++] : time(distances >>> DISTANCE_BITS, latest);
        order.pickupSeconds = wide ? words[position++] : time(distances >>> (2 * DISTANCE_BITS), latest);
        order.driverArrivedSeconds = wide ? words[position++] : time(distances >>> (3 * DISTANCE_BITS), latest);
        return order;
    }

    protected final int lengthOfOrderAt(int at) {
        return (words[at] & WIDE) != 0 ? 6 : 3;
    }

    private static long distance(long time, long latest) {
        return time == Times.NONE ? EMPTY : latest - time + 1;
    }

    private static long time(long distances, long latest) {
        long distance = distances & ((1 << DISTANCE_BITS) - 1);
        return distance == EMPTY ? Times.NONE : latest - distance + 1;
    }

    private ByteBuffer scratchFor(int wordCount) {
        int bytes = wordCount * Long.BYTES;
        scratch = scratch.capacity() < bytes ? ByteBuffer.allocate(bytes) : scratch;
        scratch.clear().limit(bytes);
        return scratch;
    }

    private static LongBuffer asWords(ByteBuffer bytes) {
        return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    }
}
