package pickupbuffer.packing;

import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Times;

/**
 * Packs an order or a landing in three words: its key and flags, its origin and latest time, and how long before that
 * each of its four times is. If those lie over 18 hours apart, they take a word each.
 */
@SuppressWarnings("EnumOrdinal") // These words never outlive a run.
public final class OrderCodec {
    static final int MOST_WORDS = 6;

    private static final Order.Role[] ROLES = Order.Role.values();
    private static final int WIDE = 1;
    private static final int COMPLETED = 2;
    private static final int ROLE_SHIFT = 2;
    private static final int KEY_SHIFT = 4;
    private static final int STEP_BITS = 16;
    /** In place of a step. The others are stored one higher. */
    private static final int EMPTY_TIME = 0;

    private OrderCodec() {}

    public static void write(Order order, Words out) {
        long latest = Math.max(Math.max(order.scheduled, order.actual), Math.max(order.pickup, order.driverArrived));
        long scheduled = step(order.scheduled, latest);
        long actual = step(order.actual, latest);
        long pickup = step(order.pickup, latest);
        long driverArrived = step(order.driverArrived, latest);
        boolean wide = (scheduled | actual | pickup | driverArrived) >>> STEP_BITS != 0;
        out.add(order.key << KEY_SHIFT
                | (long) order.role.ordinal() << ROLE_SHIFT
                | (order.completed ? COMPLETED : 0)
                | (wide ? WIDE : 0));
        out.add(latest << AirportCode.BITS | order.origin);
        if (wide) {
            out.add(order.scheduled);
            out.add(order.actual);
            out.add(order.pickup);
            out.add(order.driverArrived);
        } else {
            out.add(scheduled | actual << STEP_BITS | pickup << (2 * STEP_BITS) | driverArrived << (3 * STEP_BITS));
        }
    }

    public static void read(Words in, Order order) {
        long head = in.next();
        order.key = head >>> KEY_SHIFT;
        order.role = ROLES[(int) head >> ROLE_SHIFT & 3];
        order.completed = (head & COMPLETED) != 0;
        long second = in.next();
        order.origin = (int) second & ((1 << AirportCode.BITS) - 1);
        if ((head & WIDE) != 0) {
            order.scheduled = in.next();
            order.actual = in.next();
            order.pickup = in.next();
            order.driverArrived = in.next();
        } else {
            long latest = second >> AirportCode.BITS;
            long steps = in.next();
            order.scheduled = time(steps, 0, latest);
            order.actual = time(steps, 1, latest);
            order.pickup = time(steps, 2, latest);
            order.driverArrived = time(steps, 3, latest);
        }
    }

    /** Passes over one, and gives its key. */
    public static long skip(Words in) {
        long head = in.array[in.position];
        in.position += (head & WIDE) != 0 ? MOST_WORDS : 3;
        return head >>> KEY_SHIFT;
    }

    private static long step(long time, long latest) {
        return time == Times.NONE ? EMPTY_TIME : latest - time + 1;
    }

    private static long time(long steps, int place, long latest) {
        long step = steps >>> (place * STEP_BITS) & ((1 << STEP_BITS) - 1);
        return step == EMPTY_TIME ? Times.NONE : latest - step + 1;
    }
}
