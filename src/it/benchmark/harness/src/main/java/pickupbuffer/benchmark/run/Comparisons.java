package pickupbuffer.benchmark.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Holds every run's buffers to those of the first run on the same rows. */
final class Comparisons {
    private final Map<String, Buffers> firstByContent = new HashMap<>();
    private final Set<String> seenByPeer = new HashSet<>();
    private int count;
    private int acrossContenders;

    void add(Buffers buffers) {
        Entry source = buffers.source();
        if (source.contender().isPeer()) {
            seenByPeer.add(source.workload().content());
        }
        Buffers first = firstByContent.putIfAbsent(source.workload().content(), buffers);
        if (first != null) {
            buffers.requireSameAs(first);
            count++;
            if (first.source().contender() != source.contender()) {
                acrossContenders++;
            }
        }
    }

    boolean peerHasRunOn(Workload workload) {
        return seenByPeer.contains(workload.content());
    }

    @Override
    public String toString() {
        return "Comparisons of buffers: %d, of which %d between contenders. None differed."
                .formatted(count, acrossContenders);
    }
}
