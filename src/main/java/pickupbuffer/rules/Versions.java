package pickupbuffer.rules;

import java.util.Comparator;

/** The rows of one order id, of which the latest wins. It needs the same memory however many rows there are. */
public final class Versions {
    /** A completed pickup farther than this from the winner's is another ride, and not a correction. */
    private static final long MAX_CORRECTION_SECONDS = Times.SECONDS_PER_DAY;

    /**
     * For rows of one update time. It compares every field, so the order of the input never decides. Empty is least.
     */
    private static final Comparator<Version> WINNER_LAST = Comparator.<Version, Version.Role>comparing(row -> row.role)
            .thenComparing(row -> row.completed)
            .thenComparingLong(row -> row.pickupSeconds)
            .thenComparingLong(row -> row.actualSeconds)
            .thenComparingLong(row -> row.scheduledSeconds)
            .thenComparingInt(row -> row.origin)
            .thenComparingLong(row -> row.driverArrivedSeconds)
            .thenComparing(row -> ArrivalKey.flightNumberText(row.arrivalKey))
            .thenComparingInt(row -> ArrivalKey.destination(row.arrivalKey));

    // Of the rows that have the latest update time.
    private final Version bestLive = new Version();
    private final Version bestDelete = new Version();
    private long latestUpdate;
    private long liveRows;
    private long inserts;
    private long afterImages;
    private long deletes;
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
        if (rows == 0 || effectiveUpdate(row) > latestUpdate) {
            latestUpdate = effectiveUpdate(row);
            liveRows = 0;
            inserts = 0;
            afterImages = 0;
            deletes = 0;
        }
        if (effectiveUpdate(row) == latestUpdate) {
            addLatest(row);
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

    /**
     * On a tie a delete wins, unless the row was written again. Delta and Iceberg report that as a delete and an
     * insert, both with the row's old update time.
     */
    public Version latest() {
        boolean wasWrittenAgain = inserts > 0 && inserts + afterImages > deletes;
        return deletes == 0 || wasWrittenAgain ? bestLive : bestDelete;
    }

    /** False if the latest row is deleted or set aside: the order is then gone. */
    public boolean hasOrder() {
        return latest().role == Version.Role.CANDIDATE;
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
        Version latest = latest();
        if (latest.pickupSeconds != Times.NONE) {
            return Math.max(lastPickup - latest.pickupSeconds, latest.pickupSeconds - firstPickup)
                    > MAX_CORRECTION_SECONDS;
        }
        int destination = ArrivalKey.destination(latest.arrivalKey);
        return destination != AirportCode.NONE && (destination != minDestination || destination != maxDestination);
    }

    private void addLatest(Version row) {
        if (row.role == Version.Role.DELETED) {
            keepBetter(bestDelete, row, deletes++ == 0);
            return;
        }
        keepBetter(bestLive, row, liveRows++ == 0);
        if (row.change == Version.Change.INSERT) {
            inserts++;
        } else if (row.change == Version.Change.AFTER_IMAGE) {
            afterImages++;
        }
    }

    private static void keepBetter(Version best, Version row, boolean isFirst) {
        if (isFirst || WINNER_LAST.compare(row, best) > 0) {
            best.copyFrom(row);
        }
    }

    /** A delete with no time wins over every row. */
    private static long effectiveUpdate(Version row) {
        return row.role == Version.Role.DELETED && row.updatedMicros == Times.NONE ? Long.MAX_VALUE : row.updatedMicros;
    }
}
