package pickupbuffer.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Decides for the flights of one route. Only those short of orders are kept until the route has been seen whole. */
public final class RouteEligibility {
    private final Rules rules;
    private final SortedMap<Integer, Pool> byClockMinute = new TreeMap<>();
    private final List<FlightHistory> shortOfOrders = new ArrayList<>();

    public RouteEligibility(Rules rules) {
        this.rules = rules;
    }

    /** Takes a flight's whole history. Gives its decision now if its own orders are enough. */
    public Optional<Decision> add(FlightHistory history) {
        history.byClockMinute.forEach((minute, pool) -> byClockMinute
                .computeIfAbsent(minute, unused -> new Pool(pool.periods.size()))
                .add(pool));
        long orders = history.orders(rules.volume);
        if (orders >= rules.minOrders) {
            return Optional.of(decide(history, Basis.OWN, history.pool(minute -> true)));
        }
        if (orders > 0 || history.isUpcoming()) {
            shortOfOrders.add(history);
        }
        return Optional.empty();
    }

    /** The decisions for the other flights, once all are added. Each is made when it is asked for. */
    public Iterable<Decision> remaining() {
        if (shortOfOrders.isEmpty()) {
            return Collections.emptyList();
        }
        NavigableMap<Integer, Pool> upTo = new TreeMap<>();
        upTo.put(-1, new Pool(rules.periods.count()));
        byClockMinute.forEach((minute, pool) ->
                upTo.put(minute, upTo.lastEntry().getValue().copy().add(pool)));
        return () ->
                shortOfOrders.stream().map(history -> borrow(history, upTo)).iterator();
    }

    public Pool wholeRoute() {
        Pool sum = new Pool(rules.periods.count());
        byClockMinute.values().forEach(sum::add);
        return sum;
    }

    private Decision borrow(FlightHistory history, NavigableMap<Integer, Pool> upTo) {
        int scheduled = history.scheduledMinute(rules.volume);
        Pool pool = around(scheduled, rules.similarMinutes, upTo);
        pool.add(history.pool(minute -> !rules.areSimilar(minute, scheduled)));
        return decide(history, Basis.SIMILAR, pool);
    }

    /**
     * The orders scheduled within {@code reach} minutes of a clock minute, inclusive. They are the difference of two
     * running totals, so pooling costs the same whether the route has two flights or twenty thousand.
     */
    private static Pool around(int clockMinute, int reach, NavigableMap<Integer, Pool> upTo) {
        Pool wholeDay = upTo.lastEntry().getValue();
        if (2 * reach >= Times.MINUTES_PER_DAY) {
            return wholeDay.copy();
        }
        int first = Math.floorMod(clockMinute - reach, Times.MINUTES_PER_DAY);
        int last = (clockMinute + reach) % Times.MINUTES_PER_DAY;
        Pool span = upTo.floorEntry(last).getValue().copy();
        if (first > last) {
            span.add(wholeDay);
        }
        return span.merge(upTo.floorEntry(first - 1).getValue(), -1);
    }

    private Decision decide(FlightHistory history, Basis ifEnough, Pool pool) {
        Basis basis = pool.used() > 0 ? ifEnough : Basis.ALL_OUTLIERS;
        boolean enough = rules.volume.of(pool) >= rules.minOrders;
        return new Decision(history, rules.volume, enough ? basis : Basis.TOO_FEW_ORDERS, pool);
    }
}
