package pickupbuffer.jobs.durations;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import pickupbuffer.avro.HeavySlot;
import pickupbuffer.avro.StoredGroup;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.jobs.FlightSlots;

/**
 * Makes a {@link SkewPlan} from the exact count of each of the {@link FlightSlots}. It fills the reducers one after
 * another, each with an equal share of the rows. A group that does not fit in the current reducer gets a further salt
 * for the next one.
 */
public final class SkewPlanner {
    /** A slot with over 2% of a reducer's share is planned alone, so that its neighbours are not salted with it. */
    private static final int HEAVY_SLOTS_PER_SHARE = 50;

    private static final int MIN_RANGES_PER_REDUCER = 16;

    /** The totals of about this many rows stay in the processor's cache. */
    private static final long ROWS_PER_RANGE = 30_000;

    /** With more ranges, a mapper's blocks get too small to be worth packing. */
    private static final int MAX_RANGES = 8192;

    private final int reducers;
    private final long[] rowsBySlot;
    private final int ranges;
    private final long maxRowsOfLightSlot;

    public SkewPlanner(int reducers, long[] rowsBySlot) {
        this.reducers = reducers;
        this.rowsBySlot = rowsBySlot;
        long total = Arrays.stream(rowsBySlot).sum();
        long wanted = Math.min(MAX_RANGES, total / ROWS_PER_RANGE);
        ranges = reducers * (int) Math.max(MIN_RANGES_PER_REDUCER, wanted / reducers);
        maxRowsOfLightSlot = total / ((long) reducers * HEAVY_SLOTS_PER_SHARE);
    }

    /**
     * Each reducer gets an equal share of the ranges' rows, and another of the heavy slots' rows. A row of a range
     * costs more, because a range has many more totals to make and write.
     */
    public StoredPlan salted() {
        return new StoredPlan(reducers, planRanges(), planHeavySlots());
    }

    /** Plain hash partitioning. */
    public StoredPlan unsalted() {
        List<StoredGroup> groups = IntStream.range(0, ranges)
                .mapToObj(range -> new StoredGroup(range % reducers, Collections.singletonList(0L)))
                .collect(toList());
        return new StoredPlan(reducers, groups, Collections.emptyList());
    }

    private boolean isHeavy(int slot) {
        return rowsBySlot[slot] > maxRowsOfLightSlot;
    }

    private List<StoredGroup> planRanges() {
        long[] rowsByRange = new long[ranges];
        for (int slot = 0; slot < rowsBySlot.length; slot++) {
            if (!isHeavy(slot)) {
                rowsByRange[SkewPlan.rangeOf(slot, ranges)] += rowsBySlot[slot];
            }
        }
        return fillReducers(rowsByRange);
    }

    private List<HeavySlot> planHeavySlots() {
        int[] slots =
                IntStream.range(0, rowsBySlot.length).filter(this::isHeavy).toArray();
        List<StoredGroup> groups = fillReducers(
                Arrays.stream(slots).mapToLong(slot -> rowsBySlot[slot]).toArray());
        return IntStream.range(0, slots.length)
                .mapToObj(index -> new HeavySlot(slots[index], groups.get(index)))
                .collect(toList());
    }

    /** Lays the groups end to end, and cuts them into equal shares. Each piece of a group is one of its salts. */
    private List<StoredGroup> fillReducers(long[] rowsByGroup) {
        long total = Arrays.stream(rowsByGroup).sum();
        List<StoredGroup> groups = new ArrayList<>();
        long filled = 0;
        int reducer = 0;
        for (long rows : rowsByGroup) {
            while (reducer < reducers - 1 && filled == endOfShare(reducer, total)) {
                reducer++;
            }
            int firstReducer = reducer;
            long endOfGroup = filled + rows;
            List<Long> saltRows = new ArrayList<>();
            while (endOfGroup > endOfShare(reducer, total)) {
                saltRows.add(endOfShare(reducer, total) - filled);
                filled = endOfShare(reducer, total);
                reducer++;
            }
            saltRows.add(endOfGroup - filled);
            filled = endOfGroup;
            groups.add(new StoredGroup(firstReducer, saltRows));
        }
        return groups;
    }

    /** The rows of this reducer and of all before it. */
    private long endOfShare(int reducer, long total) {
        return total * (reducer + 1) / reducers;
    }
}
