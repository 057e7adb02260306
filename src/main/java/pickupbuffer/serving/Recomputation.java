package pickupbuffer.serving;

import pickupbuffer.config.RunConfig;
import pickupbuffer.lookup.FallbackPool;
import pickupbuffer.lookup.ServingPolicy;
import pickupbuffer.lookup.ServingTable;
import pickupbuffer.lookup.WiderPools;
import pickupbuffer.output.TotalsByRoute;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.RoutePool;
import pickupbuffer.rules.Rules;

/** Does in one process what the last two jobs do, from stored totals, so that other rules and choices can be tried. */
public final class Recomputation {
    private Recomputation() {}

    /** The table that the run would have published under this policy and these rules. */
    public static ServingTable servingTable(TotalsByRoute totals, RunConfig config, Rules rules, ServingPolicy policy) {
        Averager averager = new Averager(rules, policy.statistic);
        ServingTable table = config.newServingTable(policy);
        WiderPools widerPools = new WiderPools();
        totals.forEach(routeTotals -> {
            RoutePool route = routeTotals.choosePools(rules, flight -> table.addFlight(averager.bufferOf(flight)));
            FallbackPool.of(route).average(averager, rules).ifPresent(table::addFallback);
            widerPools.add(route);
        });
        widerPools.all().forEach(pool -> pool.average(averager, rules).ifPresent(table::addFallback));
        return table;
    }
}
