package pickupbuffer.rules;

import java.util.Comparator;

/** The rows of one order id, of which the latest wins. It needs the same memory however many rows there are. */
public final class Versions {
    /** A completed pickup farther than this from the winner's is another ride, and not a correction. */
    private static final long MAX_CORRECTION_SECONDS = Times.SECONDS_PER_DAY;

    /** Compares every field, so that the order of the input never decides. Empty values are least. */
    private static final Comparator<Version> WINNER_LAST = Comparator.comparingLong(Versions::effectiveUpdate)
            .thenComparing(row -> row.role)
            .thenComparing(row -> row.completed)
            .thenComparingLong(row -> row.pickupSeconds)
            .thenComparingLong(row -> row.actualSeconds)
            .thenComparingLong(row -> row.scheduledSeconds)
            .thenComparingInt(row -> row.origin)
            .thenComparingLong(row -> row.driverArrivedSeconds)
            .thenComparing(row -> ArrivalKey.flightNumberText(row.arrivalKey))
            .thenComparingInt(row -> ArrivalKey.destination(row.arrivalKey));

    public final Version latest = new Version();
    private long rows;
    private long candidates;
    private long firstPickup;
    private long lastPickup;
    private int minDestination;
    private int maxDestination;

    public Versions() {
        clear();
    }

    /** Whether a row that is set aside takes part. Old history does not, and so need not be shuffled. */
    public static boolean takesPart(Version setAside, long updatedEpochDay, Window window) {
        if (setAside.updatedMicros == Times.NONE) {
            return setAside.role == Version.Role.DELETED;
        }
        return updatedEpochDay >= window.firstEpochDay - Window.SLACK_DAYS;
    }

    public void clear() {
        rows = 0;
        candidates = 0;
        firstPickup = Long.MAX_VALUE;
        lastPickup = Long.MIN_VALUE;
        minDestination = Integer.MAX_VALUE;
        maxDestination = Integer.MIN_VALUE;
    }

    public void add(Version row) {
        if (rows == 0 || WINNER_LAST.compare(row, latest) > 0) {
            latest.copyFrom(row);
        }
        rows++;
        if (row.role == Version.Role.CANDIDATE) {
            candidates++;
        }
        if (row.completed) {
            firstPickup = Math.min(firstPickup, row.pickupSeconds);
            lastPickup = Math.max(lastPickup, row.pickupSeconds);
            minDestination = Math.min(minDestination, ArrivalKey.destination(row.arrivalKey));
            maxDestination = Math.max(maxDestination, ArrivalKey.destination(row.arrivalKey));
        }
    }

    /** False if the latest row is deleted or set aside: the order is then gone. */
    public boolean hasOrder() {
        return latest.role == Version.Role.CANDIDATE;
    }

    /** The rows that lost, apart from those that already have an outcome. */
    public long superseded() {
        return candidates - (hasOrder() ? 1 : 0);
    }

    public boolean hasCompletedRow() {
        return firstPickup <= lastPickup;
    }

    /** Whether an id with a completed row seems to be that of a booking with several rides. */
    public boolean looksLikeSeveralRides() {
        if (latest.pickupSeconds != Times.NONE) {
            return Math.max(lastPickup - latest.pickupSeconds, latest.pickupSeconds - firstPickup)
                    > MAX_CORRECTION_SECONDS;
        }
        int destination = ArrivalKey.destination(latest.arrivalKey);
        return destination != AirportCode.NONE && (destination != minDestination || destination != maxDestination);
    }

    /** A delete with no time wins over every row. */
    private static long effectiveUpdate(Version row) {
        return row.role == Version.Role.DELETED && row.updatedMicros == Times.NONE ? Long.MAX_VALUE : row.updatedMicros;
    }
}
