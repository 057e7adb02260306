package pickupbuffer.jobs.buffers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.common.Lists;
import pickupbuffer.jobs.PoolRecords;
import pickupbuffer.output.Dataset;
import pickupbuffer.rules.ArrivalKind;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.FlightPool;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Route;
import pickupbuffer.rules.RoutePool;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class BuffersJobTest {
    private static final Pool POOL =
            new Pool(List.of(Samples.tally(1800, 2400), Samples.tally(3000), Samples.tally(3600)));
    private static final StoredPool AA1 = flight("AA1 JFK-LAX", Basis.SIMILAR, POOL);
    private static final StoredPool UA2 = flight("UA2 JFK-LAX", Basis.TOO_FEW_ORDERS, Pool.empty(3));

    @TempDir
    Path folder;

    private final ReduceDriver<PoolKey, AvroValue<StoredPool>, AvroKey<Buffer>, NullWritable> reduce =
            ReduceDriver.newReduceDriver();
    private TaskSetup task;

    @Test
    void theMapperKeysEachPoolByItsFlightOrItsRoute() throws IOException {
        MapDriver<AvroKey<StoredPool>, NullWritable, PoolKey, AvroValue<StoredPool>> driver =
                MapDriver.newMapDriver(new BuffersMapper());
        TaskSetup setup = new TaskSetup(folder, driver.getConfiguration());
        setup.avroKeys(StoredPool.getClassSchema());
        setup.avroValues(StoredPool.getClassSchema());
        Stream.of(AA1, route("JFK")).forEach(pool -> driver.addInput(new AvroKey<>(pool), NullWritable.get()));

        assertThat(driver.run())
                .extracting(
                        pair -> pair.getFirst().toString(),
                        pair -> pair.getSecond().datum())
                .containsExactly(tuple("AA1 JFK-LAX", AA1), tuple("JFK-LAX", route("JFK")));
    }

    @Test
    void keysSortAsTextWithRoutesFirstWhetherOrNotTheyAreRead() {
        List<PoolKey> keys = new ArrayList<>(List.of(new PoolKey(route("JFK"))));
        for (String name : List.of(
                "AA1 JFK-LAX",
                "AA1 JFK-SFO",
                "AA1 ORD-LAX",
                "AA10 BOS-LAX",
                "AA1A BOS-LAX",
                "AA2 BOS-LAX",
                "ZZZ9999Z BOS-LAX")) {
            keys.add(new PoolKey(flight(name, Basis.OWN, POOL)));
        }

        assertThat(keys).isSorted().doesNotHaveDuplicates();
        assertThat(Lists.map(keys, key -> WritableUtils.toByteArray(key)))
                .isSortedAccordingTo((left, right) ->
                        WritableComparator.get(PoolKey.class).compare(left, 0, left.length, right, 0, right.length));
    }

    @Test
    void theReducerAppliesTheWeightedAverage() throws IOException {
        assertThat(reduce(4, AA1, UA2))
                .extracting(
                        Buffer::getScheduledTime,
                        Buffer::getBufferSeconds,
                        Buffer::getBufferMinutes,
                        Buffer::getP80Minutes,
                        Buffer::getSamples,
                        Buffer::getRunId)
                .containsExactly(
                        tuple("12:00", 2466, 41, 50, 4L, Samples.RUN.toString()),
                        tuple("12:00", null, null, null, 0L, Samples.RUN.toString()));
    }

    @Test
    void theServedFigureIsThePublishedOne() throws IOException {
        Buffer published = reduce(4, AA1).get(0);

        assertThat(task.sideOutput(Dataset.SERVING.folderName(), Served.class))
                .filteredOn(row -> row.getFlightNumber() != null)
                .extracting(Served::getFigureMinutes, Served::getRecommendedMinutes)
                .containsExactly(tuple(published.getBufferMinutes(), 31));
    }

    @Test
    void aRouteOrAnAirportHasAFigureOnlyWithEnoughOrders() throws IOException {
        reduce(5, route("BOS"), route("JFK"), UA2);

        assertThat(task.sideOutput(Dataset.SERVING.folderName(), Served.class))
                .filteredOn(row -> row.getFlightNumber() != null)
                .extracting(Served::getFlightNumber, Served::getSource, Served::getMeasure)
                .containsExactly(tuple("UA2", "airport", "buffer_minutes"));
        assertThat(task.sideOutput(Dataset.FALLBACKS.folderName(), Fallback.class))
                .extracting(Fallback::getScope, Fallback::getOrigin, Fallback::getOrders, Fallback::getBufferMinutes)
                .containsExactly(tuple("AIRPORT", null, 8L, 41));
    }

    private List<Buffer> reduce(int minOrders, StoredPool... pools) throws IOException {
        task = new TaskSetup(folder, reduce.getConfiguration(), "min-orders=" + minOrders);
        task.avroKeys(Buffer.getClassSchema());
        task.avroValues(StoredPool.getClassSchema());
        for (StoredPool pool : pools) {
            reduce.addInput(new PoolKey(pool), List.of(new AvroValue<>(pool)));
        }
        reduce.setReducer(task.attemptOf(new BuffersReducer()));
        return reduce.run().stream().map(pair -> pair.getFirst().datum()).toList();
    }

    private static StoredPool flight(String name, Basis basis, Pool pool) {
        return PoolRecords.toRecord(new FlightPool(Samples.flight(name), LocalTime.NOON, false, basis, 1, pool));
    }

    private static StoredPool route(String origin) {
        return PoolRecords.toRecord(new RoutePool(new Route(origin, "LAX", ArrivalKind.DOMESTIC), POOL));
    }
}
