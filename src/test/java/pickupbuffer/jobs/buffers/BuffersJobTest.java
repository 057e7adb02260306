package pickupbuffer.jobs.buffers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Eligibility;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.StoredTotals;
import pickupbuffer.rules.Pool;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class BuffersJobTest {
    private static final Pool POOL =
            new Pool(List.of(Samples.tally(1800, 2400), Samples.tally(3000), Samples.tally(3600)));
    private static final StoredPool AA1 = pool("JFK", new Eligibility("AA1", 720, "SIMILAR", 1L), POOL);
    private static final StoredPool UA2 = pool("JFK", new Eligibility("UA2", 5, "TOO_FEW_ORDERS", 1L), new Pool(3));

    @TempDir
    Path folder;

    private final ReduceDriver<Text, AvroValue<StoredPool>, AvroKey<Buffer>, NullWritable> reduce =
            ReduceDriver.newReduceDriver();
    private TaskSetup task;

    @Test
    void theMapperKeysPoolsInTheOrderThatTheyArePublished() throws IOException {
        MapDriver<AvroKey<StoredPool>, NullWritable, Text, AvroValue<StoredPool>> driver =
                MapDriver.newMapDriver(new BuffersJob.BuffersMapper());
        TaskSetup setup = new TaskSetup(folder, driver.getConfiguration());
        setup.avroKeys(StoredPool.getClassSchema());
        setup.avroValues(StoredPool.getClassSchema());
        StoredPool route = pool("JFK", null, POOL);
        Stream.of(AA1, route).forEach(pool -> driver.addInput(new AvroKey<>(pool), NullWritable.get()));

        assertThat(driver.run())
                .extracting(
                        pair -> pair.getFirst().toString(),
                        pair -> pair.getSecond().datum())
                .containsExactly(tuple("AA1 JFK LAX", AA1), tuple(" JFK LAX", route));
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
                        tuple("12:00", 2466, 41, 50, 4L, "a-run"), tuple("00:05", null, null, null, 0L, "a-run"));
    }

    @Test
    void aRouteOrAnAirportHasAFigureOnlyWithEnoughOrders() throws IOException {
        reduce(5, pool("BOS", null, POOL), pool("JFK", null, POOL), UA2);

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
            reduce.addInput(new Text(pool.toString()), List.of(new AvroValue<>(pool)));
        }
        reduce.setReducer(task.attemptOf(new BuffersReducer()));
        return reduce.run().stream().map(pair -> pair.getFirst().datum()).toList();
    }

    private static StoredPool pool(String origin, Eligibility flight, Pool pool) {
        return new StoredPool(origin, "LAX", false, flight, StoredTotals.store(pool));
    }
}
