package pickupbuffer.pipeline.checks;

import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.output.Records;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.FlightBuffer;

/** Counts over the flights of one date. */
public final class BufferCounts {
    private final Map<Basis, Long> flightsByBasis = new EnumMap<>(Basis.class);
    private final SortedMap<String, Long> buffersByAirport = new TreeMap<>();
    private final LongLongHashMap ordersByArrival = new LongLongHashMap();
    private long flightsWithOrders;

    private BufferCounts() {}

    public static BufferCounts of(Records<FlightBuffer> flights) throws IOException {
        BufferCounts counts = new BufferCounts();
        flights.forEach(counts::add);
        return counts;
    }

    public Map<Basis, Long> flightsByBasis() {
        return Collections.unmodifiableMap(flightsByBasis);
    }

    /** The {@link ArrivalKey}s with the most orders, the busiest first. */
    public List<Long> busiestArrivals(int max) {
        return ValueCounts.busiestKeys(ordersByArrival, max);
    }

    public long ordersOf(long arrivalKey) {
        return ordersByArrival.get(arrivalKey);
    }

    /** The flights that have a buffer, by destination. */
    SortedMap<String, Long> buffersByAirport() {
        return Collections.unmodifiableSortedMap(buffersByAirport);
    }

    long flightsWithOrders() {
        return flightsWithOrders;
    }

    private void add(FlightBuffer buffer) {
        flightsByBasis.merge(buffer.basis, 1L, Long::sum);
        ordersByArrival.addTo(ArrivalKey.of(buffer.flight), buffer.ownOrders);
        if (buffer.ownOrders > 0) {
            flightsWithOrders++;
        }
        if (buffer.hasBuffer()) {
            buffersByAirport.merge(buffer.flight.route.destination, 1L, Long::sum);
        }
    }
}
