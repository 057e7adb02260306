package pickupbuffer.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The landings of one flight number at one destination: their latest versions, and the nearest to a pickup. */
public final class Landings {
    private static final long FARTHEST_SECONDS = 12 * 3600;

    private static final Comparator<Landing> WINNERS_FIRST = Comparator.<Landing>comparingLong(row -> row.scheduled)
            .thenComparingInt(row -> row.origin)
            .thenComparing(Comparator.<Landing>comparingLong(row -> row.updated)
                    .thenComparingLong(row -> row.actual)
                    .reversed());
    private static final Comparator<Landing> BY_ACTUAL = Comparator.<Landing>comparingLong(row -> row.actual)
            .thenComparingLong(row -> row.scheduled)
            .thenComparingInt(row -> row.origin);

    private List<Landing> rows = new ArrayList<>();
    private int nextThinning = 1024;
    private boolean settled;

    public void add(Landing landing) {
        rows.add(landing);
        settled = false;
        if (rows.size() >= nextThinning) {
            dropSuperseded();
            nextThinning = Math.max(nextThinning, rows.size() * 2);
        }
    }

    /** The winning version of each landing, by actual time. */
    public List<Landing> winners() {
        if (!settled) {
            dropSuperseded();
            rows.sort(BY_ACTUAL);
            settled = true;
        }
        return rows;
    }

    /** The landing nearest this pickup, within 12 hours, or null. An empty origin matches any. */
    public Landing nearest(long pickup, int origin) {
        List<Landing> sorted = winners();
        int firstAfter = firstAfter(sorted, pickup);
        Landing best = null;
        long reach = FARTHEST_SECONDS;
        for (int i = firstAfter; best == null && i < sorted.size() && sorted.get(i).actual <= pickup + reach; i++) {
            if (comesFrom(sorted.get(i), origin)) {
                best = sorted.get(i);
                reach = best.actual - pickup;
            }
        }
        // Walking backwards and taking equals too leaves the least of a tie.
        for (int i = firstAfter - 1; i >= 0 && sorted.get(i).actual >= pickup - reach; i--) {
            if (comesFrom(sorted.get(i), origin)) {
                best = sorted.get(i);
                reach = pickup - best.actual;
            }
        }
        return best;
    }

    private static boolean comesFrom(Landing landing, int origin) {
        return origin == AirportCode.NONE || landing.origin == origin;
    }

    private static int firstAfter(List<Landing> sorted, long time) {
        int low = 0;
        int high = sorted.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted.get(middle).actual <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void dropSuperseded() {
        rows.sort(WINNERS_FIRST);
        List<Landing> kept = new ArrayList<>();
        Landing last = null;
        for (Landing row : rows) {
            if (last == null || row.scheduled != last.scheduled || row.origin != last.origin) {
                kept.add(row);
                last = row;
            }
        }
        rows = kept;
    }
}
