package pickupbuffer.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The landings of one flight number at one destination, and which of them is nearest to a pickup. */
public final class Landings {
    private static final long MAX_DISTANCE_SECONDS = 12 * 3600;

    private static final Comparator<Landing> BY_ACTUAL = Comparator.<Landing>comparingLong(row -> row.actualSeconds)
            .thenComparingLong(row -> row.scheduledSeconds)
            .thenComparingInt(row -> row.origin);

    private final List<Landing> sorted = new ArrayList<>();
    /** Their actual times, for a search that touches no object. Null until they are sorted. */
    private long[] actuals;

    public void add(Landing landing) {
        sorted.add(landing);
        actuals = null;
    }

    /**
     * Gives the order the times of the landing nearest its pickup, and its origin if it has none. False if none is
     * within 12 hours.
     */
    boolean fillInNearest(Order order) {
        Landing landing = nearest(order.pickupSeconds, order.origin);
        if (landing == null && order.origin != AirportCode.NONE) {
            // On a through flight, the ticket's origin is not that of the last leg.
            landing = nearest(order.pickupSeconds, AirportCode.NONE);
        }
        if (landing != null) {
            order.origin = order.origin == AirportCode.NONE ? landing.origin : order.origin;
            order.scheduledSeconds = landing.scheduledSeconds;
            order.actualSeconds = landing.actualSeconds;
        }
        return landing != null;
    }

    /** An empty origin matches any. */
    private Landing nearest(long pickup, int origin) {
        if (actuals == null) {
            sorted.sort(BY_ACTUAL);
            actuals =
                    sorted.stream().mapToLong(landing -> landing.actualSeconds).toArray();
        }
        // Landings at the very time of the pickup may lie on either side of this index. Both walks take them.
        int found = Arrays.binarySearch(actuals, pickup);
        int next = found >= 0 ? found : -found - 1;
        Landing best = null;
        long reach = MAX_DISTANCE_SECONDS;
        for (int i = next; best == null && i < sorted.size() && actuals[i] <= pickup + reach; i++) {
            if (comesFrom(sorted.get(i), origin)) {
                best = sorted.get(i);
                reach = best.actualSeconds - pickup;
            }
        }
        // Walking backwards and taking equals too leaves the least of a tie.
        for (int i = next - 1; i >= 0 && actuals[i] >= pickup - reach; i--) {
            if (comesFrom(sorted.get(i), origin)) {
                best = sorted.get(i);
                reach = pickup - best.actualSeconds;
            }
        }
        return best;
    }

    private static boolean comesFrom(Landing landing, int origin) {
        return origin == AirportCode.NONE || landing.origin == origin;
    }
}
