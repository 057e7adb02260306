package pickupbuffer.pipeline;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.ObjectLongHashMap;
import pickupbuffer.avro.BasisCounts;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Changes;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.FlightNumber;

/** Counts a run's buffers, and how they differ from the previous date's. */
final class BufferCounts {
    private static final int NOTABLE_MINUTES = 5;

    final LongLongHashMap ordersByKey = new LongLongHashMap();
    final Changes changes = new Changes();
    long flightsWithOrders;
    long neverWaited;
    long buffersBefore;

    private final ObjectLongHashMap<Basis> byBasis = new ObjectLongHashMap<>();
    /** The previous date's buffers, by origin and then by key. */
    private final IntObjectHashMap<LongIntHashMap> minutesBefore = new IntObjectHashMap<>();

    private int largestMove = NOTABLE_MINUTES - 1;

    /** All of these come first. */
    void addPrevious(Buffer row) {
        if (row.getBufferMinutes() != null) {
            buffersBefore++;
            minutesFrom(row).put(key(row), row.getBufferMinutes());
            changes.setLost(buffersBefore);
        }
    }

    void add(Buffer row) {
        byBasis.addTo(Basis.valueOf(row.getBasis()), 1);
        ordersByKey.addTo(key(row), row.getOwnOrders());
        flightsWithOrders += row.getOwnOrders() > 0 ? 1 : 0;
        neverWaited += row.getReadySamples() * 2 > row.getSamples() && row.getReadyMinutes() == null ? 1 : 0;
        if (row.getBufferMinutes() == null) {
            return;
        }
        int before = minutesFrom(row).getOrDefault(key(row), -1);
        if (before < 0) {
            changes.setGained(changes.getGained() + 1);
            return;
        }
        int move = Math.abs(row.getBufferMinutes() - before);
        changes.setLost(changes.getLost() - 1);
        changes.setMoved(changes.getMoved() + (move >= NOTABLE_MINUTES ? 1 : 0));
        if (move > largestMove) {
            largestMove = move;
            changes.setLargestMove(StoredTotals.flight(row) + ", from " + before + " to " + row.getBufferMinutes());
        }
    }

    BasisCounts flights() {
        return new BasisCounts(
                byBasis.get(Basis.OWN),
                byBasis.get(Basis.SIMILAR),
                byBasis.get(Basis.TOO_FEW_ORDERS),
                byBasis.get(Basis.ALL_OUTLIERS));
    }

    long withBuffer() {
        return byBasis.get(Basis.OWN) + byBasis.get(Basis.SIMILAR);
    }

    private LongIntHashMap minutesFrom(Buffer row) {
        int origin = AirportCode.parse(row.getOrigin());
        if (!minutesBefore.containsKey(origin)) {
            minutesBefore.put(origin, new LongIntHashMap());
        }
        return minutesBefore.get(origin);
    }

    private static long key(Buffer row) {
        return ArrivalKey.of(
                Airlines.published(FlightNumber.parse(row.getFlightNumber())), AirportCode.parse(row.getDestination()));
    }
}
