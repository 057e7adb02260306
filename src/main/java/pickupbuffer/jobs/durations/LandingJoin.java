package pickupbuffer.jobs.durations;

import com.carrotsearch.hppc.LongObjectHashMap;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Landings;
import pickupbuffer.rules.Order;

/** The small side of the reduce-side join: the landings of one group of flights, held in memory. */
final class LandingJoin {
    private final LongObjectHashMap<Landings> byFlight = new LongObjectHashMap<>();
    private final Landings none = new Landings();

    /** Replaces the previous group's landings. */
    void load(Iterable<LatestBlock> blocks) {
        byFlight.clear();

        for (LatestBlock block : blocks) {
            for (; block.hasNext(); block.skip()) {
                Landing landing = block.peekLanding();
                if (!byFlight.containsKey(landing.arrivalKey)) {
                    byFlight.put(landing.arrivalKey, new Landings());
                }
                byFlight.get(landing.arrivalKey).add(landing);
            }
        }
    }

    Landings landingsFor(Order order) {
        return order.lacksLanding() ? byFlight.getOrDefault(order.arrivalKey, none) : none;
    }
}
