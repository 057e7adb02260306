package pickupbuffer.serving;

import com.carrotsearch.hppc.BitMixer;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.io.SpilledBlocks;
import pickupbuffer.output.Records;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightHistory;
import pickupbuffer.rules.Periods;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.RouteEligibility;
import pickupbuffer.rules.Rules;

/** A run's totals, a route at a time. They wait on local disk in slices, so memory does not grow with the flights. */
public final class TotalsByRoute implements Closeable {
    private static final int SLICES = 512;
    private static final int BLOCK_BYTES = 15_000;

    private final SpilledBlocks disk = new SpilledBlocks();

    /** One route's stored totals, from which its decisions can be made again under any rules. */
    public static final class RouteTotals {
        public final Route route;
        private final Map<Flight, List<MonthTotal>> byFlight =
                new TreeMap<>(Comparator.comparing(flight -> flight.number));

        RouteTotals(Route route) {
            this.route = route;
        }

        public List<FlightHistory> histories(Periods periods) {
            List<FlightHistory> histories = new ArrayList<>();
            byFlight.forEach((flight, totals) -> {
                FlightHistory history = new FlightHistory(flight, periods);
                totals.forEach(total -> StoredTotals.addTo(history, total));
                histories.add(history);
            });
            return histories;
        }

        /** Hands over each flight's decision, and returns the whole route's pool. */
        public Pool decide(Rules rules, Consumer<Decision> decisions) {
            RouteEligibility eligibility = new RouteEligibility(rules);
            histories(rules.periods).forEach(history -> eligibility.add(history).ifPresent(decisions));
            eligibility.remaining().forEach(decisions);
            return eligibility.wholeRoute();
        }
    }

    public TotalsByRoute(Records<MonthTotal> totals) throws IOException {
        ByteArrayOutputStream[] blocks = new ByteArrayOutputStream[SLICES];
        Arrays.setAll(blocks, slice -> new ByteArrayOutputStream());
        totals.forEach(total -> Uncheck.run(() -> {
            int slice = Math.floorMod(
                    BitMixer.mix(StoredTotals.flight(total).route().hashCode()), SLICES);
            MonthTotal.getEncoder().encode(total, blocks[slice]);
            if (blocks[slice].size() > BLOCK_BYTES) {
                disk.write(slice, ByteBuffer.wrap(blocks[slice].toByteArray()));
                blocks[slice].reset();
            }
        }));
        for (int slice = 0; slice < SLICES; slice++) {
            disk.write(slice, ByteBuffer.wrap(blocks[slice].toByteArray()));
        }
    }

    public void forEach(Consumer<RouteTotals> action) {
        for (int slice = 0; slice < SLICES; slice++) {
            Map<Route, RouteTotals> routes = new HashMap<>();
            disk.read(slice).forEach(block -> {
                while (block.hasRemaining()) {
                    MonthTotal total =
                            Uncheck.get(() -> MonthTotal.getDecoder().decode(new ByteBufferBackedInputStream(block)));
                    Flight flight = StoredTotals.flight(total);
                    RouteTotals route = routes.computeIfAbsent(flight.route(), RouteTotals::new);
                    List<MonthTotal> totals = route.byFlight.computeIfAbsent(flight, unused -> new ArrayList<>());
                    totals.add(total);
                }
            });
            routes.values().forEach(action);
        }
    }

    /** The table that this run would have published with these rules and choices. */
    public ServingTable servingTable(RunConfig config, Rules rules, Serving serving) {
        ServingTable table = new ServingTable(config, rules, serving);
        forEach(route ->
                table.add(route.route, route.decide(rules, each -> table.add(each.flight, each.ownOrders, each.pool))));
        return table;
    }

    @Override
    public void close() throws IOException {
        disk.close();
    }
}
