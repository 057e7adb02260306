package pickupbuffer.jobs.durations;

import pickupbuffer.jobs.NumberKey;

/**
 * The durations job's key: a group of flights from the {@link SkewPlan}, a salt, and a join tag. A busy flight is a
 * group of its own, and its salts spread it over several reducers.
 */
@SuppressWarnings("EnumOrdinal") // A key never outlives its job.
public final class SaltedKey extends NumberKey {
    private static final int TAGS = JoinTag.values().length;

    /** What the rows under a key are, in the order that a reducer needs them. */
    enum JoinTag {
        /** Landings on or after the as-of date. They go to the first salt only. */
        UPCOMING,
        /** Landings that an order could be joined to. Any salt may hold that order, so each gets a copy. */
        LANDINGS,
        ORDERS
    }

    public SaltedKey() {
        super(0, 0);
    }

    SaltedKey(int group, int salt, JoinTag tag) {
        super(group, (long) salt * TAGS + tag.ordinal());
    }

    int group() {
        return (int) major;
    }

    int salt() {
        return (int) (minor / TAGS);
    }

    JoinTag tag() {
        return JoinTag.values()[(int) (minor % TAGS)];
    }

    @Override
    public String toString() {
        return "group " + group() + ", salt " + salt() + ", " + tag();
    }
}
