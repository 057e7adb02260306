package pickupbuffer.rules;

/** One version of an order. It is mutable so that millions of rows can pass through a few objects. */
public final class Order {
    /** An {@link ArrivalKey}. */
    public long key;
    /** In a backtest, set aside for scoring. Such an order never meets the versions that buffers are made from. */
    public boolean heldOut;

    public byte[] id = new byte[24];
    /** Zero when the input has no ids, and every row is its own order. */
    public int idLength;

    public int origin;
    /** The status is completed, and there is a pickup time. */
    public boolean completed;

    public long scheduled;
    public long actual;
    public long pickup;
    public long updated;
    public long driverArrived;

    /** Makes room for an id of this many bytes, and returns the array to write it in. */
    public byte[] resizeId(int length) {
        if (id.length < length) {
            id = new byte[length];
        }
        idLength = length;
        return id;
    }

    public boolean isVersionOf(Order other) {
        if (key != other.key || heldOut != other.heldOut || idLength != other.idLength) {
            return false;
        }
        for (int i = 0; i < idLength; i++) {
            if (id[i] != other.id[i]) {
                return false;
            }
        }
        return true;
    }

    /** The same for all versions of an order, in every task and on every JVM. */
    public long idHash() {
        long hash = key;
        for (int i = 0; i < idLength; i++) {
            hash = hash * 0x100000001B3L + id[i];
        }
        return hash;
    }

    /** Compares every field, so that the order of rows can never decide. */
    public boolean supersedes(Order other) {
        if (updated != other.updated) {
            return updated > other.updated;
        }
        if (completed != other.completed) {
            return completed;
        }
        if (pickup != other.pickup) {
            return pickup > other.pickup;
        }
        if (actual != other.actual) {
            return actual > other.actual;
        }
        if (scheduled != other.scheduled) {
            return scheduled > other.scheduled;
        }
        return origin != other.origin ? origin > other.origin : driverArrived > other.driverArrived;
    }
}
