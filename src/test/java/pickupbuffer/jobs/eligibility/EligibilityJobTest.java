package pickupbuffer.jobs.eligibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.FlightTotals;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.Scope;
import pickupbuffer.avro.StoredPool;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;
import pickupbuffer.totals.Tallies;

class EligibilityJobTest {
    @TempDir
    Path folder;

    @Test
    void theMapperKeysTotalsByRouteThenFlightAndSendsNeighboursTogether() throws IOException {
        MapDriver<AvroKey<MonthTotal>, NullWritable, RouteKey, AvroValue<FlightTotals>> driver =
                MapDriver.newMapDriver(new EligibilityMapper());
        TaskSetup task = new TaskSetup(folder, driver.getConfiguration());
        task.avroKeys(MonthTotal.getClassSchema());
        task.avroValues(FlightTotals.getClassSchema());
        MonthTotal total = total("UA2", "EWR", 720, 1800);
        MonthTotal other = total("AA1", "JFK", 720, 600);
        driver.addInput(new AvroKey<>(total), NullWritable.get());
        for (int i = 0; i <= EligibilityMapper.MOST_IN_A_RECORD; i++) {
            driver.addInput(new AvroKey<>(other), NullWritable.get());
        }
        RouteKey first = new RouteKey("UA2", "EWR", "LAX");
        RouteKey second = new RouteKey("AA1", "JFK", "LAX");

        assertThat(driver.run())
                .extracting(Pair::getFirst, pair -> pair.getSecond().datum().getTotals())
                .containsExactly(
                        tuple(first, List.of(total)),
                        tuple(second, Collections.nCopies(EligibilityMapper.MOST_IN_A_RECORD, other)),
                        tuple(second, List.of(other)));
        assertThat(first).isLessThan(second);
    }

    @Test
    void theReducerMergesSaltsAndBorrowsOnlyWithinARoute() throws IOException {
        ReduceDriver<RouteKey, AvroValue<FlightTotals>, AvroKey<StoredPool>, NullWritable> driver =
                ReduceDriver.newReduceDriver(new EligibilityReducer());
        TaskSetup task = new TaskSetup(folder, driver.getConfiguration(), "min-orders=2");
        task.avroKeys(StoredPool.getClassSchema());
        task.avroValues(FlightTotals.getClassSchema());
        for (List<MonthTotal> flight : List.of(
                List.of(total("DL3", "EWR", 720, 60)),
                List.of(total("AA1", "JFK", 720, 600), total("AA1", "JFK", 720, 1200)),
                List.of(total("UA2", "JFK", 780, 2400)))) {
            driver.addInput(
                    new RouteKey(flight.get(0).getFlightNumber(), flight.get(0).getOrigin(), "LAX"),
                    flight.stream()
                            .map(total -> new AvroValue<>(new FlightTotals(List.of(total))))
                            .toList());
        }

        assertThat(driver.run().stream().map(pair -> pair.getFirst().datum()))
                .extracting(
                        StoredPool::getScope,
                        StoredPool::getOrigin,
                        StoredPool::getBasis,
                        pool -> pool.getPeriods().get(0).getSeconds())
                .containsExactly(
                        tuple(Scope.FLIGHT, "EWR", "TOO_FEW_ORDERS", 60L),
                        tuple(Scope.ROUTE, "EWR", "", 60L),
                        tuple(Scope.FLIGHT, "JFK", "OWN", 1800L),
                        tuple(Scope.FLIGHT, "JFK", "SIMILAR", 4200L),
                        tuple(Scope.ROUTE, "JFK", "", 4200L));
    }

    private static MonthTotal total(String flight, String origin, int clockMinute, int seconds) {
        return new MonthTotal(
                flight, origin, "LAX", false, clockMinute, 1, null, Tallies.store(Samples.tally(seconds)));
    }
}
