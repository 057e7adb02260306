package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import pickupbuffer.avro.KeyGroup;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.jobs.SharedFiles;
import pickupbuffer.rules.ArrivalKey;

/**
 * Maps each flight to its group, and deals the group's rows to its salts. A heavy flight is a group of its own, and
 * light flights are hashed into buckets. The plan changes only where rows go, never a result.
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

        private Group(KeyGroup stored, int firstIndex, int task) {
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
            do {
                salt = salt + 1 == salts ? 0 : salt + 1;
                deficits[salt] += plannedRows[salt];
            } while (deficits[salt] < rowsOfLargestSalt);
            deficits[salt] -= rowsOfLargestSalt;
            return salt;
        }
    }

    /** The buckets, and then the heavy flights. */
    final List<Group> groups = new ArrayList<>();

    private final LongObjectHashMap<Group> heavyFlights = new LongObjectHashMap<>();
    private final int buckets;
    private int saltCount;

    /** Tasks start their turns at different salts. */
    public SkewPlan(StoredPlan stored, int task) {
        buckets = stored.getBuckets().size();
        stored.getBuckets().forEach(bucket -> add(bucket, task));
        stored.getHeavyKeys().forEach(flight -> heavyFlights.put(flight.getKey(), add(flight, task)));
    }

    static SkewPlan ofTask(Configuration conf) throws IOException {
        StoredPlan stored = SharedFiles.read(conf, SHARED_NAME, StoredPlan.class);
        return new SkewPlan(stored, conf.getInt(MRJobConfig.TASK_PARTITION, 0));
    }

    /** The group of an {@link ArrivalKey}. */
    public Group groupOf(long key) {
        Group own = heavyFlights.get(key);
        return own != null ? own : groups.get(bucketOf(key, buckets));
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

    /** Scales the top half of the key's hash onto the buckets, which needs no division. */
    static int bucketOf(long key, int buckets) {
        return (int) (((BitMixer.mix64(key) >>> 32) * buckets) >>> 32);
    }

    private Group add(KeyGroup stored, int task) {
        Group group = new Group(stored, saltCount, task);
        groups.add(group);
        saltCount += group.salts;
        return group;
    }
}
