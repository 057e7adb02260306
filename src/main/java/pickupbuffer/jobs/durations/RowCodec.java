package pickupbuffer.jobs.durations;

import pickupbuffer.records.ByteSink;
import pickupbuffer.records.ByteSource;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Times;

/** Packs orders and landings into shuffle blocks. Each time is stored as the step from the one before it. */
final class RowCodec {
    private static final int LONGEST_WITHOUT_ID = 9 * ByteSink.LONGEST_NUMBER;
    /** In place of a step. Steps of zero or more are stored one higher. */
    private static final long EMPTY_TIME = 0;

    private static final int COMPLETED = 1;
    private static final int HELD_OUT = 2;
    private static final int FLAG_BITS = 2;

    private RowCodec() {}

    static void write(Order order, ByteSink out) {
        out.reserve(LONGEST_WITHOUT_ID + order.idLength);
        out.writeUnsigned(order.key);
        out.writeUnsigned(originAndFlags(order));
        out.writeUnsigned(order.idLength);
        out.write(order.id, order.idLength);
        long base = writeTime(order.scheduled, 0, out);
        base = writeTime(order.actual, base, out);
        base = writeTime(order.pickup, base, out);
        base = writeTime(order.updated, base, out);
        writeTime(order.driverArrived, base, out);
    }

    static void read(ByteSource in, Order order) {
        order.key = in.readUnsigned();
        setOriginAndFlags(order, (int) in.readUnsigned());
        int idLength = (int) in.readUnsigned();
        in.read(order.resizeId(idLength), idLength);
        order.scheduled = readTime(in, 0);
        long base = baseAfter(order.scheduled, 0);
        order.actual = readTime(in, base);
        base = baseAfter(order.actual, base);
        order.pickup = readTime(in, base);
        base = baseAfter(order.pickup, base);
        order.updated = readTime(in, base);
        order.driverArrived = readTime(in, baseAfter(order.updated, base));
    }

    static int originAndFlags(Order order) {
        return order.origin << FLAG_BITS | (order.completed ? COMPLETED : 0) | (order.heldOut ? HELD_OUT : 0);
    }

    static void setOriginAndFlags(Order order, int packed) {
        order.origin = packed >>> FLAG_BITS;
        order.completed = (packed & COMPLETED) != 0;
        order.heldOut = (packed & HELD_OUT) != 0;
    }

    static void write(Landing landing, ByteSink out) {
        out.reserve(LONGEST_WITHOUT_ID);
        out.writeUnsigned(landing.key);
        out.writeUnsigned(landing.origin);
        out.writeSigned(landing.scheduled);
        writeTime(landing.actual, landing.scheduled, out);
        writeTime(landing.updated, landing.scheduled, out);
    }

    static Landing readLanding(ByteSource in) {
        long key = in.readUnsigned();
        int origin = (int) in.readUnsigned();
        long scheduled = in.readSigned();
        return new Landing(key, origin, scheduled, readTime(in, scheduled), readTime(in, scheduled));
    }

    private static long writeTime(long time, long base, ByteSink out) {
        out.writeSigned(time == Times.NONE ? EMPTY_TIME : time - base + (time >= base ? 1 : 0));
        return baseAfter(time, base);
    }

    private static long readTime(ByteSource in, long base) {
        long step = in.readSigned();
        return step == EMPTY_TIME ? Times.NONE : base + step - (step > 0 ? 1 : 0);
    }

    private static long baseAfter(long time, long base) {
        return time == Times.NONE ? base : time;
    }
}
