package pickupbuffer.jobs.durations;

import java.util.Arrays;
import pickupbuffer.records.ByteSink;
import pickupbuffer.rules.Order;

/**
 * A list of orders in two flat arrays. They are written and read in sequence, where a list of objects missed the cache
 * on nearly every order.
 */
final class OrderStore {
    private static final int KEY = 0;
    private static final int ORIGIN_AND_FLAGS = 1;
    private static final int ID_START_AND_LENGTH = 2;
    private static final int SCHEDULED = 3;
    private static final int ACTUAL = 4;
    private static final int PICKUP = 5;
    private static final int UPDATED = 6;
    private static final int DRIVER_ARRIVED = 7;
    private static final int FIELDS = 8;

    private final ByteSink ids = new ByteSink(1024);
    private long[] fields = new long[FIELDS * 1024];
    private int size;

    int size() {
        return size;
    }

    long bytes() {
        return (long) size * FIELDS * Long.BYTES + ids.length();
    }

    void clear() {
        size = 0;
        ids.clear();
    }

    void add(Order order) {
        if (size * FIELDS == fields.length) {
            fields = Arrays.copyOf(fields, fields.length * 2);
        }
        fields[size * FIELDS + KEY] = order.key;
        fields[size * FIELDS + ID_START_AND_LENGTH] = (long) ids.length() << 32 | order.idLength;
        ids.reserve(order.idLength);
        ids.write(order.id, order.idLength);
        replace(size++, order);
    }

    /** Puts another version of the same order in its place. */
    void replace(int place, Order version) {
        int at = place * FIELDS;
        fields[at + ORIGIN_AND_FLAGS] = RowCodec.originAndFlags(version);
        fields[at + SCHEDULED] = version.scheduled;
        fields[at + ACTUAL] = version.actual;
        fields[at + PICKUP] = version.pickup;
        fields[at + UPDATED] = version.updated;
        fields[at + DRIVER_ARRIVED] = version.driverArrived;
    }

    void load(int place, Order order) {
        loadWithoutId(place, order);
        long id = fields[place * FIELDS + ID_START_AND_LENGTH];
        System.arraycopy(ids.array(), (int) (id >> 32), order.resizeId((int) id), 0, (int) id);
    }

    void loadWithoutId(int place, Order order) {
        int at = place * FIELDS;
        order.key = fields[at + KEY];
        RowCodec.setOriginAndFlags(order, (int) fields[at + ORIGIN_AND_FLAGS]);
        order.scheduled = fields[at + SCHEDULED];
        order.actual = fields[at + ACTUAL];
        order.pickup = fields[at + PICKUP];
        order.updated = fields[at + UPDATED];
        order.driverArrived = fields[at + DRIVER_ARRIVED];
    }
}
