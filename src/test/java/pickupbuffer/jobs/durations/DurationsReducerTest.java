package pickupbuffer.jobs.durations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.ReducerReport;
import pickupbuffer.avro.StoredTally;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.rules.Version;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class DurationsReducerTest {
    private final ReduceDriver<SaltedKey, LatestBlock, AvroKey<MonthTotal>, NullWritable> driver =
            ReduceDriver.newReduceDriver();
    private TaskSetup task;

    @BeforeEach
    void setUp(@TempDir Path folder) throws Exception {
        task = new TaskSetup(folder, driver.getConfiguration(), "flights=some");
        task.avroKeys(MonthTotal.getClassSchema());
    }

    @Test
    void ordersAreJudgedAndAddedUpByFlightClockMinuteAndMonth() throws Exception {
        add(
                0,
                SaltedKey.JoinTag.ORDERS,
                Stream.of(Samples.versionOnAa1(30), Samples.versionOnAa1(181), Samples.versionOnAa1(40)));

        assertThat(totals()).singleElement().satisfies(total -> {
            assertThat(total)
                    .extracting(MonthTotal::getFlightNumber, MonthTotal::getClockMinute, MonthTotal::getMonth)
                    .containsExactly("AA1", 720, 1);
            assertThat(total.getTally())
                    .extracting(StoredTally::getSeconds, StoredTally::getTooLong)
                    .containsExactly(70 * 60L, 1L);
        });
        assertThat(Stream.of(Outcome.TOO_LONG, Outcome.USED).map(this::counted)).containsExactly(1L, 2L);
        assertThat(task.sideOutput(DurationsJob.REDUCER_REPORTS, ReducerReport.class))
                .extracting(ReducerReport::getOrderRows)
                .containsExactly(3L);
    }

    @Test
    void ordersJoinTheLandingsOfTheirOwnGroupAndTheNextLandingIsATarget() throws Exception {
        add(1, SaltedKey.JoinTag.UPCOMING, Stream.of(landing(21 * 86_400, 0), landing(20 * 86_400 + 60, 0)));
        for (int group = 1; group <= 3; group++) {
            add(group, SaltedKey.JoinTag.LANDINGS, Stream.of(landing(group < 3 ? 0 : -86_400, 600)));
            Version order = Samples.versionOnAa1(30);
            order.actualSeconds = Times.NONE;
            order.origin = AirportCode.NONE;
            add(group, SaltedKey.JoinTag.ORDERS, Stream.of(order));
        }

        assertThat(totals())
                .extracting(
                        MonthTotal::getOrigin,
                        MonthTotal::getMonth,
                        MonthTotal::getClockMinute,
                        total -> total.getTally().getSeconds())
                .containsExactly(tuple("JFK", 0, 721, 0L), tuple("JFK", 1, 720, 1200L), tuple("JFK", 1, 720, 1200L));
        assertThat(Stream.of(Outcome.USED, Outcome.NO_LANDING).map(this::counted))
                .containsExactly(2L, 1L);
    }

    @Test
    void totalsThatFillTheirMemoryAreWrittenInPartsThatAddUp() throws Exception {
        add(
                0,
                SaltedKey.JoinTag.ORDERS,
                IntStream.range(0, DurationsReducer.MAX_OPEN).mapToObj(row -> {
                    Version order = Samples.versionOnAa1(30);
                    order.origin += row;
                    return order;
                }),
                Stream.of(Samples.versionOnAa1(30)));

        List<MonthTotal> totals = totals();

        assertThat(totals).as("the first total comes twice").hasSize(DurationsReducer.MAX_OPEN + 1);
        assertThat(totals).extracting(total -> total.getTally().getSeconds()).containsOnly(1800L);
    }

    private static Version landing(long later, long delay) {
        Version landing = Samples.versionOnAa1(0);
        landing.scheduledSeconds += later;
        landing.actualSeconds = landing.scheduledSeconds + delay;
        return landing;
    }

    @SafeVarargs
    private void add(int group, SaltedKey.JoinTag tag, Stream<Version>... rows) throws Exception {
        driver.addInput(
                new SaltedKey(group, 0, tag), Stream.of(rows).map(Samples::pack).toList());
    }

    private List<MonthTotal> totals() throws Exception {
        driver.setReducer(task.attemptOf(new DurationsReducer()));
        return driver.run().stream().map(pair -> pair.getFirst().datum()).toList();
    }

    private long counted(Outcome outcome) {
        return RowCounters.totals(driver.getCounters(), Table.ORDERS).of(outcome);
    }
}
