package pickupbuffer.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Settles the rows of one order id. Each row is first {@linkplain #note noted} for what it replaces, and then
 * {@linkplain #offer offered} as a winner. No two rows are ever paired, so the work grows only with their number.
 */
public final class Versions {
    /** For each ride, the time before which its rows are replaced. No flight number means the whole destination. */
    private final Maxima byArrival = new Maxima();

    private final Maxima byPickup = new Maxima();
    private boolean allDeleted;

    private final Maxima placeByArrival = new Maxima();
    /** Kept from one id to the next, and filled anew. */
    private final List<Order> places = new ArrayList<>(Collections.singleton(new Order()));

    private int winners;
    private long candidates;

    /** Whether a row that is set aside has to meet its versions at all. */
    public static boolean canReplace(Order row, long updatedDay, Window window) {
        return row.updatedMicros == Times.NONE
                ? row.role == Order.Role.DELETED
                : updatedDay >= window.firstDay - Window.SLACK_DAYS;
    }

    public void clear() {
        byArrival.clear();
        byPickup.clear();
        placeByArrival.clear();
        allDeleted = false;
        winners = 0;
        candidates = 0;
    }

    /** Does all three steps for an id that has only this row, as most have. */
    public void settleAlone(Order row) {
        winners = row.role == Order.Role.CANDIDATE ? 1 : 0;
        candidates = winners;
        places.get(0).copyFrom(row);
    }

    public void note(Order row) {
        boolean deleted = row.role == Order.Role.DELETED;
        if (row.updatedMicros == Times.NONE) {
            allDeleted |= deleted;
            return;
        }
        // A feed often sends a delete with the row's last values, its updated_at among them.
        long replacesBefore = deleted ? row.updatedMicros + 1 : row.updatedMicros;
        if (row.pickup != Times.NONE) {
            byPickup.raise(row.pickup, replacesBefore);
        }
        if (row.pickup == Times.NONE || ArrivalKey.flightNumber(row.key) != FlightNumber.NONE) {
            byArrival.raise(row.key, replacesBefore);
        }
    }

    public void offer(Order row) {
        if (row.role != Order.Role.CANDIDATE) {
            return;
        }
        candidates++;
        if (isReplaced(row)) {
            return;
        }
        long place = placeByArrival.get(row.key);
        if (place == Maxima.NONE) {
            if (winners == places.size()) {
                places.add(new Order());
            }
            placeByArrival.raise(row.key, winners);
            places.get(winners++).copyFrom(row);
        } else if (row.isGreaterThan(places.get((int) place))) {
            places.get((int) place).copyFrom(row);
        }
    }

    /** One for each flight number and destination that has a row left. */
    public int winners() {
        return winners;
    }

    public Order winner(int index) {
        return places.get(index);
    }

    public long superseded() {
        return candidates - winners;
    }

    private boolean isReplaced(Order row) {
        long anyFlight = ArrivalKey.of(FlightNumber.NONE, ArrivalKey.destination(row.key));
        return allDeleted
                || row.updatedMicros < byArrival.get(row.key)
                || row.updatedMicros < byPickup.get(row.pickup)
                || row.updatedMicros < byArrival.get(anyFlight);
    }
}
