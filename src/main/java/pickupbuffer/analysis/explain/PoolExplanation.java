package pickupbuffer.analysis.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.lookup.MatchLevel;
import pickupbuffer.output.RouteTotals;
import pickupbuffer.output.StoredReadyFigures;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.DominantDay;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.FlightHistory;
import pickupbuffer.rules.FlightPool;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Statistic;

/** How one flight's buffer follows from the stored totals. */
public final class PoolExplanation {
    /** Worked out again, and not read from the published row. */
    public final FlightBuffer buffer;

    /** Which condition of eligibility held and why, a sentence for each step. */
    public final List<String> reasons;

    public final long ordersLacking;
    public final List<SimilarFlight> similarFlights;
    public final List<PeriodTotal> periods;

    /** Empty with no buffer. */
    public final Optional<Arithmetic> arithmetic;

    final Optional<DominantDay> dominantDay;

    PoolExplanation(FlightPool flight, RouteTotals route, Rules rules, Statistic served, StoredReadyFigures stored) {
        buffer = stored.applyTo(new Averager(rules, served).bufferOf(flight));
        reasons = EligibilityReasons.of(flight, readyMinutes(buffer).isPresent(), rules);
        dominantDay = DominantDay.of(flight.pool);
        ordersLacking = Math.max(0, rules.minOrders - buffer.poolSize.orders);
        similarFlights = similarFlights(flight, route, rules);
        periods = PeriodTotal.of(flight.pool, rules);
        boolean readyIsStored = stored.has(MatchLevel.FLIGHT, MatchKey.of(flight.flight), Statistic.MEAN);
        arithmetic = buffer.figures.map(figures -> new Arithmetic(figures, flight.pool, rules, served, readyIsStored));
    }

    /** Whether this is what was published. */
    boolean gives(FlightBuffer published) {
        return buffer.basis == published.basis
                && buffer.ownOrders == published.ownOrders
                && buffer.poolSize.orders == published.poolSize.orders
                && bufferSeconds(buffer).equals(bufferSeconds(published))
                && readyMinutes(buffer).equals(readyMinutes(published));
    }

    private static Optional<Integer> bufferSeconds(FlightBuffer buffer) {
        return buffer.figures.map(figures -> figures.bufferSeconds);
    }

    private static Optional<Integer> readyMinutes(FlightBuffer buffer) {
        return buffer.figures.flatMap(figures -> figures.readyMinutes(Statistic.MEAN));
    }

    private static List<SimilarFlight> similarFlights(FlightPool flight, RouteTotals route, Rules rules) {
        if (flight.ownOrders >= rules.minOrders) {
            return Collections.emptyList();
        }
        List<SimilarFlight> similar = new ArrayList<>();
        for (FlightHistory other : route.histories(rules.periods)) {
            other.byScheduledTime().forEach((time, pool) -> {
                long orders = rules.volume.of(pool);
                if (!other.flight.equals(flight.flight) && rules.areSimilar(time, flight.scheduledTime) && orders > 0) {
                    similar.add(new SimilarFlight(other.flight.number, time, orders));
                }
            });
        }
        similar.sort(Comparator.comparing(other -> other.scheduledTime));
        return Collections.unmodifiableList(similar);
    }
}
