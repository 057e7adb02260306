package pickupbuffer.jobs.durations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.MonthTotal;
import pickupbuffer.avro.ReducerReport;
import pickupbuffer.avro.StoredTally;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.skew.SaltedKey;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class DurationsReducerTest {
    private final ReduceDriver<SaltedKey, BytesWritable, AvroKey<MonthTotal>, NullWritable> driver =
            ReduceDriver.newReduceDriver();
    private TaskSetup task;

    @BeforeEach
    void setUp(@TempDir Path folder) throws Exception {
        task = new TaskSetup(folder, driver.getConfiguration(), "flights=some");
        task.avroKeys(MonthTotal.getClassSchema());
        driver.withReducer(new DurationsReducer(task.files()));
    }

    @Test
    void ordersAreJudgedAndAddedUpByFlightClockMinuteAndMonth() throws Exception {
        add(0, Lane.ORDERS, Stream.of(Samples.onAa1(30), Samples.onAa1(181), Samples.onAa1(40)));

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
    void ordersJoinTheLandingsOfTheirOwnPieceAndTheNextLandingIsATarget() throws Exception {
        add(1, Lane.UPCOMING, Stream.of(landing(21 * 86_400, 0), landing(20 * 86_400 + 60, 0)));
        for (int piece = 1; piece <= 3; piece++) {
            if (piece < 3) {
                add(piece, Lane.LANDINGS, Stream.of(landing(0, 600)));
            }
            Order order = Samples.onAa1(30);
            order.actual = Times.NONE;
            order.origin = AirportCode.NONE;
            add(piece, Lane.ORDERS, Stream.of(order));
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
        add(0, Lane.ORDERS, IntStream.rangeClosed(0, OpenTotals.MOST_OPEN).mapToObj(row -> {
            Order order = Samples.onAa1(30);
            order.origin += row % OpenTotals.MOST_OPEN;
            return order;
        }));

        List<MonthTotal> totals = totals();

        assertThat(totals).as("the first total comes twice").hasSize(OpenTotals.MOST_OPEN + 1);
        assertThat(totals).extracting(total -> total.getTally().getSeconds()).containsOnly(1800L);
    }

    private static Order landing(long later, long delay) {
        Order landing = Samples.onAa1(0);
        landing.scheduled += later;
        landing.actual = landing.scheduled + delay;
        return landing;
    }

    private void add(int piece, Lane lane, Stream<Order> rows) throws Exception {
        driver.addInput(new SaltedKey(piece, lane.number), List.of(Jobs.writable(Samples.pack(rows))));
    }

    private List<MonthTotal> totals() throws Exception {
        return driver.run().stream().map(pair -> pair.getFirst().datum()).toList();
    }

    private long counted(Outcome outcome) {
        return RowCounters.total(driver.getCounters(), Table.ORDERS, outcome);
    }
}
