package pickupbuffer.jobs.durations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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
import pickupbuffer.records.ByteSink;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Landing;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Times;
import pickupbuffer.skew.SaltedKey;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class DurationsReducerTest {
    /** Noon in Los Angeles. */
    private static final long MARCH_20 = Instant.parse("2024-03-20T19:00:00Z").getEpochSecond();

    private static final int JFK = AirportCode.parse("JFK");

    @TempDir
    Path folder;

    private final ReduceDriver<SaltedKey, BytesWritable, AvroKey<MonthTotal>, NullWritable> driver =
            ReduceDriver.newReduceDriver();
    private TaskSetup task;

    @BeforeEach
    void setUp() throws IOException {
        task = DurationsTasks.setUp(folder, driver.getConfiguration());
        task.avroKeys(MonthTotal.getClassSchema());
        driver.withReducer(new DurationsReducer(task.files(), LatestVersions.DEFAULT_BYTES));
    }

    @Test
    void eachOrderCountsOnceInItsLatestVersion() throws IOException {
        Order cancelled = order("C", 30, 2);
        cancelled.completed = false;
        addOrders(
                0,
                order("A", 50, 1),
                order("A", 30, 2),
                order("B", 181, 1),
                cancelled,
                order("C", 30, 1),
                order("", 20, 1),
                order("", 20, 1));

        assertThat(totals()).singleElement().satisfies(total -> {
            assertThat(total)
                    .extracting(MonthTotal::getFlightNumber, MonthTotal::getClockMinute, MonthTotal::getMonth)
                    .containsExactly("AA1", 720, 1);
            assertThat(total.getTally())
                    .extracting(StoredTally::getSeconds, StoredTally::getTooLong)
                    .containsExactly(70 * 60L, 1L);
        });
        assertThat(counted(Table.ORDERS, Outcome.SUPERSEDED, Outcome.NOT_COMPLETED, Outcome.TOO_LONG, Outcome.USED))
                .containsExactly(2L, 1L, 1L, 3L);
        assertThat(task.sideOutput(DurationsJob.REDUCER_REPORTS, ReducerReport.class))
                .extracting(ReducerReport::getOrderRows)
                .containsExactly(7L);
    }

    @Test
    void ordersJoinTheLandingsOfTheirOwnPieceAndCopiesAreNotCounted() throws IOException {
        Landing landed = new Landing(DurationsTasks.AA1, JFK, MARCH_20, MARCH_20 + 600, Times.NONE);
        Landing upcoming = new Landing(DurationsTasks.AA1, JFK, MARCH_20 + 20 * 86_400 + 60, Times.NONE, Times.NONE);
        for (int piece = 1; piece <= 3; piece++) {
            if (piece < 3) {
                ByteSink block = new ByteSink(0);
                List.of(landed, landed, upcoming).forEach(landing -> RowCodec.write(landing, block));
                add(piece, piece == 1 ? Lane.LANDINGS : Lane.COPIED_LANDINGS, block);
            }
            Order order = order("A" + piece, 30, 1);
            order.scheduled = Times.NONE;
            order.origin = AirportCode.NONE;
            addOrders(piece, order);
        }

        assertThat(totals())
                .extracting(
                        MonthTotal::getOrigin,
                        MonthTotal::getMonth,
                        MonthTotal::getClockMinute,
                        total -> total.getTally().getSeconds())
                .containsExactly(tuple("JFK", 0, 721, 0L), tuple("JFK", 1, 720, 1200L), tuple("JFK", 1, 720, 1200L));
        assertThat(counted(Table.ORDERS, Outcome.USED, Outcome.NO_LANDING)).containsExactly(2L, 1L);
        assertThat(counted(Table.FLIGHTS, Outcome.USED, Outcome.SUPERSEDED)).containsExactly(2L, 1L);
    }

    @Test
    void aPieceTooLargeForMemoryIsSettledFromDiskWithTheSameResult() throws IOException {
        driver.withReducer(new DurationsReducer(task.files(), 100_000));
        int ids = 60_000;
        addOrders(
                0,
                IntStream.range(0, 2 * ids)
                        .mapToObj(row -> order("order-" + row % ids, row < ids ? 90 : 30, row))
                        .toArray(Order[]::new));

        assertThat(totals()).extracting(total -> total.getTally().getSeconds()).containsExactly(ids * 1800L);
        assertThat(counted(Table.ORDERS, Outcome.USED, Outcome.SUPERSEDED)).containsOnly((long) ids);
    }

    private static Order order(String id, int minutes, long updated) {
        Order order = Samples.pickedUp(MARCH_20 + minutes * 60L, Times.NONE);
        System.arraycopy(id.getBytes(UTF_8), 0, order.resizeId(id.length()), 0, id.length());
        order.key = DurationsTasks.AA1;
        order.origin = JFK;
        order.completed = true;
        order.scheduled = MARCH_20;
        order.actual = MARCH_20;
        order.updated = updated;
        return order;
    }

    private void addOrders(int piece, Order... orders) throws IOException {
        ByteSink block = new ByteSink(0);
        Arrays.stream(orders).forEach(order -> RowCodec.write(order, block));
        add(piece, Lane.ORDERS, block);
    }

    private void add(int piece, Lane lane, ByteSink block) throws IOException {
        driver.addInput(new SaltedKey(piece, lane.number), List.of(new BytesWritable(block.array(), block.length())));
    }

    private List<MonthTotal> totals() throws IOException {
        return driver.run().stream().map(pair -> pair.getFirst().datum()).toList();
    }

    private List<Long> counted(Table table, Outcome... outcomes) {
        return Arrays.stream(outcomes)
                .map(outcome -> DurationsTasks.counted(driver.getCounters(), table, outcome))
                .toList();
    }
}
