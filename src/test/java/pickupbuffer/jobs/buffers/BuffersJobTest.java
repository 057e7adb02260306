package pickupbuffer.jobs.buffers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.Averaged;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Fallback;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Decision;
import pickupbuffer.rules.Flight;
import pickupbuffer.rules.Pool;
import pickupbuffer.rules.Route;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;
import pickupbuffer.totals.Pools;

class BuffersJobTest {
    private static final Flight AA1 = new Flight("AA1", "JFK", "LAX", false);
    private static final Flight UA2 = new Flight("UA2", "JFK", "LAX", false);
    private static final Pool POOL =
            new Pool(List.of(Samples.tally(1800, 2400), Samples.tally(3000), Samples.tally(3600)));

    @TempDir
    Path folder;

    @Test
    void theMapperAveragesFlightsAndKeysThemInTheOrderThatTheyArePublished() throws IOException {
        List<Pair<Text, AvroValue<Averaged>>> mapped = map(
                Pools.ofFlight(new Decision(AA1, 720, Basis.SIMILAR, 1, POOL)),
                Pools.ofFlight(new Decision(UA2, 5, Basis.TOO_FEW_ORDERS, 1, new Pool(3))),
                Pools.ofRoute(AA1.route(), POOL));

        assertThat(mapped)
                .extracting(
                        pair -> pair.getFirst().toString(),
                        pair -> pair.getSecond().datum().getServedMinutes())
                .containsExactly(tuple("AA1 JFK LAX", 41), tuple("UA2 JFK LAX", null), tuple(" JFK LAX", null));
        assertThat(mapped.stream().limit(2).map(pair -> pair.getSecond().datum().getFlight()))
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
    void theReducerWritesEachFlightAndGivesAPlaceAFigureOnlyWithEnoughOrders() throws IOException {
        ReduceDriver<Text, AvroValue<Averaged>, AvroKey<Buffer>, NullWritable> driver = ReduceDriver.newReduceDriver();
        TaskSetup task = new TaskSetup(folder.resolve("reduce"), driver.getConfiguration(), "min-orders=5");
        task.avroKeys(Buffer.getClassSchema());
        task.avroValues(Averaged.getClassSchema());
        driver.setReducer(new BuffersReducer(task.files()));
        for (Pair<Text, AvroValue<Averaged>> pair : map(
                Pools.ofRoute(new Route("BOS", "LAX", false), POOL),
                Pools.ofRoute(AA1.route(), POOL),
                Pools.ofFlight(new Decision(AA1, 720, Basis.SIMILAR, 1, POOL)),
                Pools.ofFlight(new Decision(UA2, 5, Basis.TOO_FEW_ORDERS, 1, new Pool(3))))) {
            driver.addInput(pair.getFirst(), List.of(pair.getSecond()));
        }

        assertThat(driver.run().stream().map(pair -> pair.getFirst().datum()))
                .extracting(Buffer::getFlightNumber, Buffer::getBufferMinutes)
                .containsExactly(tuple("AA1", 41), tuple("UA2", null));
        assertThat(task.sideOutput(BuffersJob.SERVING, Served.class))
                .filteredOn(row -> row.getFlightNumber() != null)
                .extracting(Served::getFlightNumber, Served::getSource, Served::getMeasure)
                .containsExactly(tuple("AA1", "flight", "buffer_minutes"), tuple("UA2", "airport", "buffer_minutes"));
        assertThat(task.sideOutput(BuffersJob.FALLBACKS, Fallback.class))
                .extracting(Fallback::getScope, Fallback::getOrigin, Fallback::getOrders, Fallback::getBufferMinutes)
                .containsExactly(tuple("AIRPORT", null, 8L, 41));
    }

    private List<Pair<Text, AvroValue<Averaged>>> map(StoredPool... pools) throws IOException {
        MapDriver<AvroKey<StoredPool>, NullWritable, Text, AvroValue<Averaged>> driver =
                MapDriver.newMapDriver(new BuffersMapper());
        TaskSetup task = new TaskSetup(folder, driver.getConfiguration(), "min-orders=4");
        task.avroKeys(StoredPool.getClassSchema());
        task.avroValues(Averaged.getClassSchema());
        for (StoredPool pool : pools) {
            driver.addInput(new AvroKey<>(pool), NullWritable.get());
        }
        return driver.run();
    }
}
