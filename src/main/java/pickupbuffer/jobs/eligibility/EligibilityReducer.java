package pickupbuffer.jobs.eligibility;

import java.io.IOException;
import java.util.Optional;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.Eligibility;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.FlightHistory;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.RouteEligibility;
import pickupbuffer.rules.Rules;

/** Counts each flight's orders, and picks its pool: its own orders, or those of similar flights on its route too. */
public final class EligibilityReducer extends Reducer<Text, AvroValue<MonthTotal>, AvroKey<StoredPool>, NullWritable> {
    private Rules rules;
    private Route route;
    private RouteEligibility eligibility;

    @Override
    protected void setup(Context context) throws IOException {
        rules = Jobs.config(context).rules;
    }

    @Override
    protected void reduce(Text key, Iterable<AvroValue<MonthTotal>> totals, Context context)
            throws IOException, InterruptedException {
        FlightHistory history = null;
        for (AvroValue<MonthTotal> total : totals) {
            if (history == null) {
                history = new FlightHistory(StoredTotals.flight(total.datum()), rules.periods);
            }
            StoredTotals.addTo(history, total.datum());
        }
        if (!history.flight.route().equals(route)) {
            finishRoute(context);
            route = history.flight.route();
            eligibility = new RouteEligibility(rules);
        }
        Optional<Decision> onItsOwn = eligibility.add(history);
        if (onItsOwn.isPresent()) {
            write(onItsOwn.get(), context);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        finishRoute(context);
    }

    /** The flights that are short of orders can borrow only once the whole route has been seen. */
    private void finishRoute(Context context) throws IOException, InterruptedException {
        if (route != null) {
            for (Decision decision : eligibility.remaining()) {
                write(decision, context);
            }
            write(null, eligibility.wholeRoute(), context);
        }
    }

    private void write(Decision decision, Context context) throws IOException, InterruptedException {
        Eligibility flight = new Eligibility(
                decision.flight.number, decision.scheduledMinute, decision.basis.name(), decision.ownOrders);
        write(flight, decision.pool, context);
    }

    private void write(Eligibility flight, Pool pool, Context context) throws IOException, InterruptedException {
        StoredPool stored =
                new StoredPool(route.origin, route.destination, route.international, flight, StoredTotals.store(pool));
        context.write(new AvroKey<>(stored), NullWritable.get());
    }
}
