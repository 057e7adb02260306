package pickupbuffer.jobs;

import com.carrotsearch.hppc.BitMixer;
import pickupbuffer.rules.ArrivalKey;

/**
 * Flights are counted and planned by hash slot, so that the counts fit the processor's cache however many flights there
 * are. Flights that share a slot go to the same reducers, which changes no result.
 */
public final class FlightSlots {
    private static final int BITS = 16;

    public static final int COUNT = 1 << BITS;

    private FlightSlots() {}

    /** The slot of an {@link ArrivalKey}. */
    public static int of(long arrivalKey) {
        return (int) (BitMixer.mix64(arrivalKey) >>> (Long.SIZE - BITS));
    }
}
