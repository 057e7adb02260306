package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import pickupbuffer.avro.StoredGroup;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.jobs.FlightSlots;
import pickupbuffer.jobs.SharedFiles;
import pickupbuffer.rules.ArrivalKey;

/**
 * Maps each flight to its group, and deals the group's rows to its salts. Of the {@link FlightSlots}, a heavy one is a
 * group of its own, and light ones are gathered in ranges. The plan changes only where rows go, never a result.
 */
public final class SkewPlan {
    static final String SHARED_NAME = "skew-plan";

    /** Flights whose rows are spread over consecutive reducers, with one salt for each. */
    public static final class Group {
        public final int salts;
        final int firstReducer;

        /** The index of its first salt among those of all groups. */
        final int firstIndex;

        private final long[] plannedRows;
        private final long[] deficits;
        private final long rowsOfLargestSalt;
        private int salt;

        private Group(StoredGroup stored, int firstIndex, int task) {
            this.firstIndex = firstIndex;
            firstReducer = stored.getFirstReducer();
            plannedRows =
                    stored.getSaltRows().stream().mapToLong(Long::longValue).toArray();
            rowsOfLargestSalt = Collections.max(stored.getSaltRows());
            salts = plannedRows.length;
            deficits = new long[salts];
            salt = task % salts;
        }

        /** Deficit round robin: salts take turns, in proportion to their planned rows. A retried task does the same. */
        int nextSalt() {
            if (salts == 1) {
                return 0;
            }
            do {
                salt = salt + 1 == salts ? 0 : salt + 1;
                deficits[salt] += plannedRows[salt];
            } while (deficits[salt] < rowsOfLargestSalt);
            deficits[salt] -= rowsOfLargestSalt;
            return salt;
        }
    }

    /** The ranges, and then the heavy slots. */
    final List<Group> groups = new ArrayList<>();

    private final IntObjectHashMap<Group> heavySlots = new IntObjectHashMap<>();
    private final int ranges;
    private int saltCount;

    /** Tasks start their turns at different salts. */
    public SkewPlan(StoredPlan stored, int task) {
        ranges = stored.getRanges().size();
        stored.getRanges().forEach(range -> add(range, task));
        stored.getHeavySlots().forEach(heavy -> heavySlots.put(heavy.getSlot(), add(heavy.getGroup(), task)));
    }

    static SkewPlan ofTask(Configuration conf) throws IOException {
        StoredPlan stored = SharedFiles.read(conf, SHARED_NAME, StoredPlan.class);
        return new SkewPlan(stored, conf.getInt(MRJobConfig.TASK_PARTITION, 0));
    }

    /** The group of an {@link ArrivalKey}. */
    public Group groupOf(long arrivalKey) {
        int slot = FlightSlots.of(arrivalKey);
        Group own = heavySlots.get(slot);
        return own != null ? own : groups.get(rangeOf(slot, ranges));
    }

    /** A key for every salt of every group, in the order of their indexes. */
    List<SaltedKey> keys(SaltedKey.JoinTag tag) {
        List<SaltedKey> keys = new ArrayList<>();
        for (int group = 0; group < groups.size(); group++) {
            for (int salt = 0; salt < groups.get(group).salts; salt++) {
                keys.add(new SaltedKey(group, salt, tag));
            }
        }
        return keys;
    }

    /** Which of so many equal ranges holds the slot. */
    static int rangeOf(int slot, int ranges) {
        return (int) ((long) slot * ranges / FlightSlots.COUNT);
    }

    private Group add(StoredGroup stored, int task) {
        Group group = new Group(stored, saltCount, task);
        groups.add(group);
        saltCount += group.salts;
        return group;
    }
}
