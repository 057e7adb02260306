package pickupbuffer.jobs.buffers;

import java.io.IOException;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.config.RunConfig;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.PoolRecords;
import pickupbuffer.jobs.SideOutput;
import pickupbuffer.lookup.FallbackFigures;
import pickupbuffer.lookup.FallbackPool;
import pickupbuffer.lookup.MatchLevel;
import pickupbuffer.lookup.ServingPolicy;
import pickupbuffer.lookup.ServingTable;
import pickupbuffer.lookup.WiderPools;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.records.BufferRecords;
import pickupbuffer.output.records.CodeRecords;
import pickupbuffer.output.records.FallbackRecords;
import pickupbuffer.output.records.ServingRecords;
import pickupbuffer.rules.Averager;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.FlightPool;
import pickupbuffer.rules.RoutePool;

/**
 * The final reducer: applies the weighted average to each pool. The same figures go into the pool's published row and
 * into the serving table.
 */
public final class BuffersReducer extends Reducer<PoolKey, AvroValue<StoredPool>, AvroKey<Buffer>, NullWritable> {
    /** Routes and airports of one kind have published rows. The other fallbacks are only in the serving table. */
    private static final Set<MatchLevel> PUBLISHED_FALLBACKS = EnumSet.of(MatchLevel.ROUTE, MatchLevel.AIRPORT_OF_KIND);

    private final WiderPools widerPools = new WiderPools();
    private final MisrecordedArrivals misrecordedArrivals = new MisrecordedArrivals();
    private RunConfig config;
    private Averager averager;
    private ServingTable servingTable;
    private SideOutput<Fallback> fallbacks;

    @Override
    protected void setup(Context context) throws IOException {
        config = Jobs.config(context);
        ServingPolicy policy = config.servingPolicy();
        averager = new Averager(config.rules, policy.statistic);
        servingTable = config.newServingTable(policy);
        fallbacks = new SideOutput<>(context, Dataset.FALLBACKS.folderName());
    }

    /** Each key has one pool. */
    @Override
    protected void reduce(PoolKey key, Iterable<AvroValue<StoredPool>> pools, Context context)
            throws IOException, InterruptedException {
        StoredPool record = pools.iterator().next().datum();
        if (PoolRecords.holdsFlightPool(record)) {
            averageFlight(PoolRecords.toFlightPool(record), context);
        } else {
            RoutePool route = PoolRecords.toRoutePool(record);
            widerPools.add(route);
            averageFallback(FallbackPool.of(route));
        }
    }

    /** The pools of airports and of the network are whole only now. */
    @Override
    protected void cleanup(Context context) throws IOException {
        for (FallbackPool pool : widerPools.all()) {
            averageFallback(pool);
        }
        fallbacks.close();
        misrecordedArrivals.write(context);
        try (SideOutput<Served> rows = new SideOutput<>(context, Dataset.SERVING.folderName())) {
            servingTable.forEachRow(row -> Uncheck.accept(rows::write, ServingRecords.toRecord(row)));
        }
        SideOutput.writeAll(context, Dataset.CODES.folderName(), CodeRecords.of(config.airports).stream());
    }

    private void averageFlight(FlightPool pool, Context context) throws IOException, InterruptedException {
        FlightBuffer buffer = averager.bufferOf(pool);
        context.write(new AvroKey<>(BufferRecords.toRecord(buffer, config.runId)), NullWritable.get());
        servingTable.addFlight(buffer, pool.pool);
        misrecordedArrivals.add(buffer, pool.pool);
    }

    private void averageFallback(FallbackPool pool) throws IOException {
        Optional<FallbackFigures> figures = config.fallbacks.average(pool, averager, config.rules);
        if (figures.isPresent()) {
            if (PUBLISHED_FALLBACKS.contains(pool.level)) {
                fallbacks.write(FallbackRecords.toRecord(figures.get()));
            }
            servingTable.addFallback(figures.get(), pool.pool);
        }
    }
}
