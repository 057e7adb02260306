package pickupbuffer.rules;

import java.util.Map;
import java.util.Optional;

/** What the weighted average gives for one pool. Its published row and its served row are both made from this. */
public final class Figures {
    /** The buffer: the weighted mean time from landing to pickup. */
    public final int bufferSeconds;

    private final Map<Statistic, Integer> pickupMinutes;

    /** Empty if the pool has no estimate of when passengers are ready. */
    private final Map<Statistic, Integer> readyMinutes;

    /** It takes over the maps, which must not be changed afterwards. */
    public Figures(int bufferSeconds, Map<Statistic, Integer> pickupMinutes, Map<Statistic, Integer> readyMinutes) {
        this.bufferSeconds = bufferSeconds;
        this.pickupMinutes = pickupMinutes;
        this.readyMinutes = readyMinutes;
    }

    public int bufferMinutes() {
        return pickupMinutes(Statistic.MEAN);
    }

    /** The statistic must be a published one, or the one that is served. */
    public int pickupMinutes(Statistic statistic) {
        return pickupMinutes.get(statistic);
    }

    public Optional<Integer> readyMinutes(Statistic statistic) {
        return Optional.ofNullable(readyMinutes.get(statistic));
    }

    public boolean hasReadyEstimate() {
        return !readyMinutes.isEmpty();
    }
}
