package pickupbuffer.jobs.buffers;

import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Eligibility;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.ReadyCurve;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.Rules;
import pickupbuffer.rules.Tally;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.WeightedAverage;
import pickupbuffer.serving.Serving;
import pickupbuffer.serving.ServingTable;

/** Applies the weighted average to each flight's pool. It also writes the fallbacks and the serving table. */
public final class BuffersReducer extends Reducer<Text, AvroValue<StoredPool>, AvroKey<Buffer>, NullWritable> {
    private final Set<String> airports = new TreeSet<>();
    private RunConfig config;
    private Rules rules;
    private ServingTable serving;
    private SideOutput<Fallback> fallbacks;

    @Override
    protected void setup(Context context) throws IOException {
        config = Jobs.config(context);
        rules = config.rules;
        serving = new ServingTable(config, rules, new Serving(config.settings, config.spec.getOverrides()));
        fallbacks = new SideOutput<>(context, Dataset.FALLBACKS.folderName());
    }

    @Override
    protected void reduce(Text key, Iterable<AvroValue<StoredPool>> pools, Context context)
            throws IOException, InterruptedException {
        StoredPool stored = pools.iterator().next().datum();
        Pool pool = StoredTotals.load(stored.getPeriods());
        if (stored.getFlight() == null) {
            Route route = new Route(stored.getOrigin(), stored.getDestination(), stored.getInternational());
            serving.add(route, pool);
            airports.add(route.destination);
            writeFallback(route.origin, route.destination, route.international, pool);
            return;
        }
        Eligibility flight = stored.getFlight();
        Buffer row = Basis.valueOf(flight.getBasis()).hasBuffer() ? average(pool) : new Buffer();
        row.setFlightNumber(flight.getNumber());
        row.setOrigin(stored.getOrigin());
        row.setDestination(stored.getDestination());
        row.setInternational(stored.getInternational());
        row.setScheduledTime(Times.clockText(flight.getScheduledMinute()));
        row.setBasis(flight.getBasis());
        row.setOwnOrders(flight.getOwnOrders());
        row.setPooledOrders(rules.volume.of(pool));
        row.setOutliers(pool.outliers());
        row.setRunId(config.spec.getRunId());
        serving.add(StoredTotals.flight(row), row.getOwnOrders(), pool);
        context.write(new AvroKey<>(row), NullWritable.get());
    }

    /** The weighted moving average of the pool's periods, with its percentiles and its ready figures. */
    private Buffer average(Pool pool) {
        WeightedAverage average = new WeightedAverage(pool, rules.weights);
        Buffer row = new Buffer();
        row.setBufferSeconds(average.seconds());
        row.setBufferMinutes(rules.rounding.minutes(row.getBufferSeconds()));
        row.setP50Minutes(average.percentile(50));
        row.setP80Minutes(average.percentile(80));
        row.setP90Minutes(average.percentile(90));
        row.setSamples(pool.used());
        row.setReadySamples(pool.sum(Tally::readySamples));
        ReadyCurve.of(pool, rules).ifPresent(curve -> {
            row.setReadyMinutes(rules.rounding.minutes(curve.seconds()));
            row.setReadyP50Minutes(curve.percentile(50));
            row.setReadyP80Minutes(curve.percentile(80));
            row.setReadyP90Minutes(curve.percentile(90));
        });
        return row;
    }

    /** The origin is null for an airport's arrivals. */
    private void writeFallback(String origin, String destination, boolean international, Pool pool) throws IOException {
        if (pool != null && rules.trusts(pool)) {
            Buffer figures = average(pool);
            Fallback row = new Fallback();
            // A fallback has the same columns for its figures as a flight.
            for (Schema.Field column : Fallback.getClassSchema().getFields()) {
                if (figures.hasField(column.name())) {
                    row.put(column.pos(), figures.get(column.name()));
                }
            }
            row.setScope(origin == null ? "AIRPORT" : "ROUTE");
            row.setOrigin(origin);
            row.setDestination(destination);
            row.setInternational(international);
            row.setOrders(rules.volume.of(pool));
            fallbacks.write(row);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        for (String airport : airports) {
            writeFallback(null, airport, false, serving.airportPool(airport, false));
            writeFallback(null, airport, true, serving.airportPool(airport, true));
        }
        fallbacks.close();
        try (SideOutput<Served> rows = new SideOutput<>(context, Dataset.SERVING.folderName())) {
            serving.forEachRow(row -> Uncheck.accept(rows::write, row));
        }
        SideOutput.writeAll(
                context, Dataset.CODES.folderName(), Stream.concat(config.airports.codes(), Airlines.CODES.stream()));
    }
}
