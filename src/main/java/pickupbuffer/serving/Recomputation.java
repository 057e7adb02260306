package pickupbuffer.serving;

import pickupbuffer.config.RunConfig;
import pickupbuffer.lookup.FallbackPool;
import pickupbuffer.lookup.Fallbacks;
import pickupbuffer.lookup.ServingPolicy;
import pickupbuffer.lookup.ServingTable;
import pickupbuffer.lookup.WiderPools;
import pickupbuffer.output.RouteTotals;
import pickupbuffer.output.StoredReadyFigures;
import pickupbuffer.output.TotalsByRoute;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.RoutePool;
import pickupbuffer.rules.Rules;

/** Does in one process what the last two jobs do, from stored totals, so that other rules and choices can be tried. */
public final class Recomputation {
    private final Rules rules;
    private final Fallbacks fallbacks;
    private final StoredReadyFigures stored;
    private final Averager averager;
    private final ServingTable table;
    private final WiderPools widerPools = new WiderPools();

    private Recomputation(RunConfig config, Rules rules, ServingPolicy policy, StoredReadyFigures stored) {
        this.rules = rules;
        this.stored = stored;
        fallbacks = config.fallbacks;
        averager = policy.prefersReady
                ? new Averager(rules, policy.statistic)
                : Averager.ofPickupsOnly(rules, policy.statistic);
        table = config.newServingTable(policy);
    }

    /** The table that the run would have published under this policy and these rules. */
    public static ServingTable servingTable(
            TotalsByRoute totals, RunConfig config, Rules rules, ServingPolicy policy, StoredReadyFigures stored) {
        Recomputation again = new Recomputation(config, rules, policy, stored);
        totals.forEach(again::addRoute);
        again.widerPools.all().forEach(again::addFallback);
        return again.table;
    }

    private void addRoute(RouteTotals totals) {
        RoutePool route = totals.choosePools(
                rules, flight -> table.addFlight(stored.applyTo(averager.bufferOf(flight)), flight.pool));
        addFallback(FallbackPool.of(route));
        widerPools.add(route);
    }

    private void addFallback(FallbackPool fallback) {
        fallbacks
                .average(fallback, averager, rules)
                .ifPresent(figures -> table.addFallback(stored.applyTo(figures), fallback.pool));
    }
}
