package pickupbuffer.jobs.eligibility;

import java.io.IOException;
import java.util.Optional;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.FlightTotals;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.FlightHistory;
import pickupbuffer.rules.RouteEligibility;
import pickupbuffer.rules.Rules;
import pickupbuffer.totals.MonthTotals;
import pickupbuffer.totals.Pools;

/** Takes a route's flights one by one, and writes the pool of each flight and of the whole route. */
public final class EligibilityReducer
        extends Reducer<RouteKey, AvroValue<FlightTotals>, AvroKey<StoredPool>, NullWritable> {
    private Rules rules;
    private RouteEligibility eligibility;
    private long route;
    private Flight lastFlight;

    @Override
    protected void setup(Context context) throws IOException {
        rules = Jobs.rules(Jobs.spec(context.getConfiguration()));
    }

    @Override
    protected void reduce(RouteKey key, Iterable<AvroValue<FlightTotals>> totals, Context context)
            throws IOException, InterruptedException {
        if (eligibility == null || key.route() != route) {
            finishRoute(context);
            eligibility = new RouteEligibility(rules);
            route = key.route();
        }
        FlightHistory history = null;
        for (AvroValue<FlightTotals> some : totals) {
            for (MonthTotal total : some.datum().getTotals()) {
                if (history == null) {
                    lastFlight = MonthTotals.flight(total);
                    history = new FlightHistory(lastFlight, rules.periods);
                }
                MonthTotals.addTo(history, total);
            }
        }
        Optional<Decision> decision = eligibility.add(history);
        if (decision.isPresent()) {
            write(Pools.ofFlight(decision.get()), context);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        finishRoute(context);
    }

    private void finishRoute(Context context) throws IOException, InterruptedException {
        if (eligibility != null) {
            for (Decision decision : eligibility.remaining()) {
                write(Pools.ofFlight(decision), context);
            }
            write(Pools.ofRoute(lastFlight.route(), eligibility.wholeRoute()), context);
        }
    }

    private static void write(StoredPool pool, Context context) throws IOException, InterruptedException {
        context.write(new AvroKey<>(pool), NullWritable.get());
    }
}
