package pickupbuffer.jobs.eligibility;

import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.PoolRecords;
import pickupbuffer.output.records.TotalRecords;
import pickupbuffer.rules.FlightHistory;
import pickupbuffer.rules.FlightPool;
import pickupbuffer.rules.RouteEligibility;
import pickupbuffer.rules.Rules;

/** Counts each flight's orders, and picks its pool: its own orders, or those of similar flights on its route too. */
public final class EligibilityReducer
        extends Reducer<RouteKey, AvroValue<MonthTotal>, AvroKey<StoredPool>, NullWritable> {
    private Rules rules;

    /** For the route whose flights are arriving. Null before the first. */
    private RouteEligibility eligibility;

    @Override
    protected void setup(Context context) throws IOException {
        rules = Jobs.config(context).rules;
    }

    @Override
    protected void reduce(RouteKey key, Iterable<AvroValue<MonthTotal>> totals, Context context)
            throws IOException, InterruptedException {
        FlightHistory history = addUp(totals.iterator());
        if (eligibility == null || !eligibility.route().equals(history.flight.route)) {
            finishRoute(context);
            eligibility = new RouteEligibility(history.flight.route, rules);
        }
        Optional<FlightPool> ownPool = eligibility.add(history);
        if (ownPool.isPresent()) {
            write(PoolRecords.toRecord(ownPool.get()), context);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
        finishRoute(context);
    }

    private FlightHistory addUp(Iterator<AvroValue<MonthTotal>> totals) {
        MonthTotal first = totals.next().datum();
        FlightHistory history = new FlightHistory(TotalRecords.flightOf(first), rules.periods);
        TotalRecords.addTo(history, first);
        totals.forEachRemaining(total -> TotalRecords.addTo(history, total.datum()));
        return history;
    }

    /** The flights that are short of orders can be pooled only once the whole route has been seen. */
    private void finishRoute(Context context) throws IOException, InterruptedException {
        if (eligibility == null) {
            return;
        }
        for (FlightPool pool : eligibility.poolsWithSimilarFlights()) {
            write(PoolRecords.toRecord(pool), context);
        }
        write(PoolRecords.toRecord(eligibility.wholeRoute()), context);
    }

    private void write(StoredPool pool, Context context) throws IOException, InterruptedException {
        context.write(new AvroKey<>(pool), NullWritable.get());
    }
}
