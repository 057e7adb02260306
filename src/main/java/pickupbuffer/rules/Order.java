package pickupbuffer.rules;

/** One version of an order or of a landing. It is mutable, so that millions of rows pass through a few objects. */
public final class Order {
    /** What a row can do among its versions. On a tie, a later role wins. */
    public enum Role {
        /** It already has its outcome. If it wins, the order is gone. */
        SET_ASIDE,
        CANDIDATE,
        DELETED
    }

    /** An {@link ArrivalKey}. In a row that is set aside, either half may be empty. */
    public long key;

    public Role role = Role.CANDIDATE;
    public int origin;
    /** The status is completed, and there is a pickup time. */
    public boolean completed;

    public long scheduled;
    public long actual;
    public long pickup;
    public long driverArrived;
    /** The only time that is kept to the microsecond: a feed may change a row twice in a second. */
    public long updatedMicros;

    public boolean lacksLanding() {
        return scheduled == Times.NONE || actual == Times.NONE;
    }

    Order copyFrom(Order other) {
        key = other.key;
        role = other.role;
        origin = other.origin;
        completed = other.completed;
        scheduled = other.scheduled;
        actual = other.actual;
        pickup = other.pickup;
        driverArrived = other.driverArrived;
        updatedMicros = other.updatedMicros;
        return this;
    }
}
