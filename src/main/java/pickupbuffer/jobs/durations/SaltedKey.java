package pickupbuffer.jobs.durations;

import org.apache.hadoop.io.LongWritable;

/**
 * The durations job's key: a group of flights from the {@link SkewPlan}, a salt, and a join tag. A busy flight is a
 * group of its own, and its salts spread it over several reducers.
 */
@SuppressWarnings("EnumOrdinal") // A key never outlives its job.
public final class SaltedKey extends LongWritable {
    private static final JoinTag[] TAGS = JoinTag.values();

    /** What the rows under a key are, in the order that a reducer needs them. */
    enum JoinTag {
        /** Landings on or after the as-of date. They go to the first salt only. */
        UPCOMING,
        /** Landings that an order could be joined to. Any salt may hold that order, so each gets a copy. */
        LANDINGS,
        ORDERS
    }

    public SaltedKey() {}

    SaltedKey(int group, int salt, JoinTag tag) {
        super((long) group << Integer.SIZE | (salt * TAGS.length + tag.ordinal()));
    }

    int group() {
        return (int) (get() >> Integer.SIZE);
    }

    int salt() {
        return (int) get() / TAGS.length;
    }

    JoinTag tag() {
        return TAGS[(int) get() % TAGS.length];
    }

    @Override
    public String toString() {
        return "group " + group() + ", salt " + salt() + ", " + tag();
    }
}
