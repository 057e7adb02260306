package pickupbuffer.rules;

/**
 * One row of either table, as it competes with the other rows of its id. The winner goes on as an {@link Order} or a
 * {@link Landing}. It is mutable, so that millions of rows pass through a few objects.
 */
public final class Version {
    /** What a row can do among its versions. On a tie, a later role wins. */
    public enum Role {
        /** It already has its outcome. If it wins, the order is gone. */
        SET_ASIDE,
        CANDIDATE,
        DELETED
    }

    /** What a change feed calls the row, as far as that can break a tie with a delete. */
    public enum Change {
        OTHER,
        INSERT,
        /** The row after an update, in a feed that reports the row before it too. */
        AFTER_IMAGE
    }

    /** An {@link ArrivalKey}. In a row that is set aside, either half may be empty. */
    public long arrivalKey;

    public Role role = Role.CANDIDATE;
    public Change change = Change.OTHER;
    public int origin;
    /** The status is completed, and there is a pickup time. */
    public boolean completed;

    // Instants, as seconds since 1970, or Times.NONE. A row of the flights table has only the first two.
    public long scheduledSeconds;
    public long actualSeconds;
    public long pickupSeconds;
    public long driverArrivedSeconds;
    /** The only time that is kept to the microsecond: a feed may change a row twice in a second. */
    public long updatedMicros;

    void copyFrom(Version other) {
        arrivalKey = other.arrivalKey;
        role = other.role;
        change = other.change;
        origin = other.origin;
        completed = other.completed;
        scheduledSeconds = other.scheduledSeconds;
        actualSeconds = other.actualSeconds;
        pickupSeconds = other.pickupSeconds;
        driverArrivedSeconds = other.driverArrivedSeconds;
        updatedMicros = other.updatedMicros;
    }
}
