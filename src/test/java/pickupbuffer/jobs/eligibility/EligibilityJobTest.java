package pickupbuffer.jobs.eligibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.jobs.PoolRecords;
import pickupbuffer.output.records.TotalRecords;
import pickupbuffer.rules.Times;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class EligibilityJobTest {
    @TempDir
    Path folder;

    @Test
    void theMapperKeysTotalsByRouteAndThenFlight() throws IOException {
        MapDriver<AvroKey<MonthTotal>, NullWritable, RouteKey, AvroValue<MonthTotal>> driver =
                MapDriver.newMapDriver(new EligibilityMapper());
        TaskSetup task = new TaskSetup(folder, driver.getConfiguration());
        task.avroKeys(MonthTotal.getClassSchema());
        task.avroValues(MonthTotal.getClassSchema());
        MonthTotal total = total("UA2", "EWR", 720, 1800);
        RouteKey key = key("UA2", "EWR", "LAX");

        assertThat(driver.withInput(new AvroKey<>(total), NullWritable.get()).run())
                .extracting(Pair::getFirst, pair -> pair.getSecond().datum())
                .containsExactly(tuple(key, total));
        assertThat(key.compareTo(key("AA1", "JFK", "LAX"))).isNegative();
    }

    @Test
    void aRoutesFlightsShareAReducerAndRoutesSpreadOverAll() {
        ToIntFunction<RouteKey> reducer = key -> new RoutePartitioner().getPartition(key, null, 4);

        assertThat(IntStream.range(1, 100)
                        .mapToObj(number -> key("AA" + number, "JFK", "LAX"))
                        .mapToInt(reducer)
                        .distinct())
                .hasSize(1);
        assertThat(IntStream.range(100, 200)
                        .mapToObj(origin -> key("AA1", "" + origin, "LAX"))
                        .mapToInt(reducer)
                        .distinct())
                .containsExactlyInAnyOrder(0, 1, 2, 3);
    }

    @Test
    void theReducerMergesSaltsAndBorrowsOnlyWithinARoute() throws IOException {
        ReduceDriver<RouteKey, AvroValue<MonthTotal>, AvroKey<StoredPool>, NullWritable> driver =
                ReduceDriver.newReduceDriver(new EligibilityReducer());
        TaskSetup task = new TaskSetup(folder, driver.getConfiguration(), "min-orders=2");
        task.avroKeys(StoredPool.getClassSchema());
        task.avroValues(MonthTotal.getClassSchema());
        for (List<MonthTotal> flight : List.of(
                List.of(total("DL3", "EWR", 720, 60)),
                List.of(total("AA1", "JFK", 720, 600), total("AA1", "JFK", 720, 1200)),
                List.of(total("UA2", "JFK", 780, 2400)))) {
            driver.addInput(
                    key(flight.get(0).getFlightNumber(), flight.get(0).getOrigin(), "LAX"),
                    flight.stream().map(total -> new AvroValue<>(total)).toList());
        }

        assertThat(driver.run().stream().map(pair -> pair.getFirst().datum()))
                .extracting(
                        StoredPool::getOrigin,
                        pool -> pool.getFlight() == null ? "" : pool.getFlight().getBasis(),
                        pool -> PoolRecords.toRoutePool(pool).pool.period(0).durationSumSeconds)
                .containsExactly(
                        tuple("EWR", "TOO_FEW_ORDERS", 60L),
                        tuple("EWR", "", 60L),
                        tuple("JFK", "OWN", 1800L),
                        tuple("JFK", "SIMILAR", 4200L),
                        tuple("JFK", "", 4200L));
    }

    private static MonthTotal total(String flight, String origin, int clockMinute, int seconds) {
        return TotalRecords.ofOrders(
                Samples.flight(flight + " " + origin + "-LAX"),
                Times.timeOfDay(clockMinute),
                1,
                Samples.tally(seconds));
    }

    private static RouteKey key(String flight, String origin, String destination) {
        return new RouteKey(Samples.flight(flight + " " + origin + "-" + destination));
    }
}
