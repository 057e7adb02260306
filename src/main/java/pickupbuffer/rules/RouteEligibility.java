package pickupbuffer.rules;

import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Chooses a pool for each flight of one route. Only flights that are short of orders are held until the end. */
public final class RouteEligibility {
    private final Route route;
    private final Rules rules;
    private final RouteClock clock;
    /** By their scheduled time. */
    private final SortedMap<LocalTime, List<FlightHistory>> shortOfOrders = new TreeMap<>();

    public RouteEligibility(Route route, Rules rules) {
        this.route = route;
        this.rules = rules;
        clock = new RouteClock(rules);
    }

    public Route route() {
        return route;
    }

    /** Takes a flight's whole history. Gives its pool now if its own orders are enough. */
    public Optional<FlightPool> add(FlightHistory history) {
        clock.add(history);
        long orders = history.orders(rules.volume);
        if (orders >= rules.minOrders) {
            return Optional.of(flightPool(history, history.allOrders(), Basis.OWN));
        }
        if (orders > 0 || history.hasUpcomingLanding()) {
            shortOfOrders
                    .computeIfAbsent(history.scheduledTime(rules.volume), unused -> new ArrayList<>())
                    .add(history);
        }
        return Optional.empty();
    }

    /** The pools of the flights that are short of orders, once all are added. Each is made when it is asked for. */
    public Iterable<FlightPool> poolsWithSimilarFlights() {
        List<FlightHistory> inOrderOfTime = new ArrayList<>();
        shortOfOrders.values().forEach(inOrderOfTime::addAll);
        return () -> inOrderOfTime.stream().map(this::poolWithSimilarFlights).iterator();
    }

    public RoutePool wholeRoute() {
        return new RoutePool(route, clock.wholeDay());
    }

    private FlightPool poolWithSimilarFlights(FlightHistory history) {
        LocalTime scheduled = history.scheduledTime(rules.volume);
        Pool pool = clock.around(scheduled);
        // A flight keeps its own orders from when it was scheduled at another time of day.
        pool.add(history.ordersScheduledAt(time -> !rules.areSimilar(time, scheduled)));
        return flightPool(history, pool, Basis.SIMILAR);
    }

    private FlightPool flightPool(FlightHistory history, Pool pool, Basis basisIfEnough) {
        LocalTime scheduled = history.scheduledTime(rules.volume);
        return new FlightPool(
                history.flight,
                scheduled,
                history.hasUpcomingLanding(),
                basisOf(pool, basisIfEnough),
                history.orders(rules.volume),
                pool);
    }

    private Basis basisOf(Pool pool, Basis ifEnough) {
        if (rules.volume.of(pool) < rules.minOrders) {
            return Basis.TOO_FEW_ORDERS;
        }
        return pool.used() == 0 ? Basis.ALL_OUTLIERS : ifEnough;
    }
}
