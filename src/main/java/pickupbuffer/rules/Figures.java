package pickupbuffer.rules;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What the weighted average gives for one pool. Its published row and its served row are both made from this. */
public final class Figures {
    /** The buffer: the weighted mean time from landing to pickup. */
    public final int bufferSeconds;

    private final Map<Statistic, Integer> pickupMinutes;

    /** Empty if the pool has no estimate of when passengers are ready. */
    private final Map<Statistic, Integer> readyMinutes;

    /** The loading that was taken off the ready figures. Empty with none, and for those of formats 1 to 3. */
    public final Optional<Integer> loadingMinutes;

    /** It takes over the maps, which must not be changed afterwards. */
    public Figures(
            int bufferSeconds,
            Map<Statistic, Integer> pickupMinutes,
            Map<Statistic, Integer> readyMinutes,
            Optional<Integer> loadingMinutes) {
        this.bufferSeconds = bufferSeconds;
        this.pickupMinutes = pickupMinutes;
        this.readyMinutes = readyMinutes;
        this.loadingMinutes = loadingMinutes;
    }

    /** With ready figures that an older release stored, in place of any of the same statistics. */
    public Figures withStoredReadyMinutes(Map<Statistic, Integer> stored) {
        Map<Statistic, Integer> ready = new HashMap<>(readyMinutes);
        ready.putAll(stored);
        return new Figures(bufferSeconds, pickupMinutes, ready, Optional.empty());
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

    public Map<Statistic, Integer> allReadyMinutes() {
        return Collections.unmodifiableMap(readyMinutes);
    }

    public boolean hasReadyEstimate() {
        return !readyMinutes.isEmpty();
    }
}
