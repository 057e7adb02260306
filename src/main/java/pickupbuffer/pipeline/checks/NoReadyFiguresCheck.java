package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/** Drivers record an arrival, but for many orders it shows no wait or no loading, so it gives no ready figure. */
final class NoReadyFiguresCheck implements ResultCheck {
    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        Map<String, Long> ordersByAirport = result.misrecordedArrivals.ordersByAirport();
        long orders =
                ordersByAirport.values().stream().mapToLong(Long::longValue).sum();
        if (!Limits.isOver(orders, Limits.MAX_PERCENT_SUSPECT, input.orders())) {
            return Collections.emptyList();
        }
        List<String> airports = Lists.filter(ordersByAirport.keySet(), airport -> ordersByAirport.get(airport) > 0);
        airports.sort(Comparator.comparingLong(airport -> -ordersByAirport.get(airport)));
        return Collections.singletonList(
                Finding.warning(CheckCode.NO_READY_FIGURES, message(orders, input.orders(), airports))
                        .about(airports));
    }

    private static String message(long orders, long allOrders, List<String> airports) {
        return Words.share(orders, allOrders) + " orders are on flights with no ready figure, at "
                + Words.list(airports.stream())
                + ". Over a fifth of their pickups are within a minute of driver_arrived, or no"
                + " driver waited. Check that drivers record their arrival when they come, and send a few early.";
    }
}
