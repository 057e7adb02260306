package pickupbuffer.jobs.orders;

import static org.assertj.core.api.Assertions.assertThat;

import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.FlightCount;
import pickupbuffer.avro.LatestRows;
import pickupbuffer.input.batch.RowId;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.FlightSlots;
import pickupbuffer.jobs.LatestBlock;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.orders.OrdersJob.IdBucket;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Version;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class OrdersReducerTest {
    private static final long AA1 = Samples.key("AA1", "LAX");

    @TempDir
    Path folder;

    private final ReduceDriver<IdBucket, VersionBlock, AvroKey<LatestRows>, NullWritable> driver =
            ReduceDriver.newReduceDriver();
    private final LinkedList<VersionBlock> blocks = new LinkedList<>();
    private TaskSetup task;

    @BeforeEach
    void setUp() throws IOException {
        task = new TaskSetup(folder, driver.getConfiguration());
        task.avroKeys(LatestRows.getClassSchema());
    }

    @Test
    void eachOrderIsKeptOnceInItsLatestVersionAndIsCountedForItsFlight() throws Exception {
        add("A", 50, 1, row -> {});
        add("A", 30, 2, row -> {});
        add("corrected", 40, 1, row -> {});
        add("corrected", 40, 2, row -> row.arrivalKey = Samples.key("UA2", "LAX"));
        add("cancelled", 30, 2, row -> row.completed = false);
        add("cancelled", 30, 1, row -> {});
        add("deleted", 30, 1, row -> {});
        add("deleted", 30, 1, row -> row.role = Version.Role.DELETED);

        add("", 20, 1, row -> {});
        add("", 20, 1, row -> {});

        assertThat(latestMinutes(Deduplicator.MAX_IDS_HELD)).containsExactlyInAnyOrder(30L, 40L, 20L, 20L);
        assertThat(Stream.of(Outcome.SUPERSEDED, Outcome.NOT_COMPLETED).map(this::counted))
                .containsExactly(4L, 1L);
        assertThat(counts().get(FlightSlots.of(AA1))).isEqualTo(3);
        assertThat(spilled()).isZero();
    }

    @Test
    void aBucketTooLargeForMemoryIsSpilledWithTheSameResult() throws Exception {
        int ids = 60_000;
        for (int row = 0; row < 3 * ids; row++) {
            add(row < 2 * ids ? "order-" + row % ids : "", row < ids ? 90 : 30, row, order -> {});
        }

        assertThat(latestMinutes(500)).hasSize(2 * ids).containsOnly(30L);
        assertThat(counted(Outcome.SUPERSEDED)).isEqualTo(ids);
        assertThat(spilled()).as("rows spilled, twice over").isGreaterThan(2L * ids);
    }

    @Test
    void anIdWithAnyNumberOfVersionsIsNeverSpilled() throws Exception {
        int versions = 200_000;
        for (int version = 0; version < versions; version++) {
            int seconds = versions - version;
            add("0", 30, version, row -> row.pickupSeconds += seconds);
            if (version % 1000 == 0) {
                add("other-" + version, 30, 1, row -> {});
            }
        }

        assertThat(latestMinutes(201)).hasSize(201).containsOnly(30L);
        assertThat(counted(Outcome.SUPERSEDED)).isEqualTo(versions - 1);
        assertThat(spilled()).isZero();
    }

    @Test
    void moreFlightsThanSlotsShareThemAndEveryOrderIsCounted() throws Exception {
        int flights = 2 * FlightSlots.COUNT;
        for (int flight = 0; flight < flights; flight++) {
            long key = AA1 + flight;
            add("", 30, 1, row -> row.arrivalKey = key);
        }

        latestMinutes(Deduplicator.MAX_IDS_HELD);

        assertThat(task.sideOutput(OrdersJob.COUNTS, FlightCount.class)).hasSizeLessThanOrEqualTo(FlightSlots.COUNT);
        assertThat(LongStream.of(counts().values().toArray()).summaryStatistics())
                .matches(slots -> slots.getSum() == flights && slots.getMax() < 20, "all flights, spread evenly");
    }

    private void add(String id, int minutes, long updated, Consumer<Version> change) throws Exception {
        Version row = Samples.versionOnAa1(minutes);
        row.updatedMicros = updated;
        change.accept(row);
        RowId packed = new RowId();
        packed.setText(TextCells.of(id), 0);
        if (blocks.isEmpty() || blocks.getLast().end() > 2000) {
            blocks.add(new VersionBlock());
        }
        blocks.getLast().add(packed, row);
    }

    private List<Long> latestMinutes(int maxIds) throws Exception {
        driver.getConfiguration().setInt(OrdersReducer.MAX_IDS, maxIds);
        List<Long> minutes = new ArrayList<>();
        driver.addInput(new IdBucket(0, Table.ORDERS), blocks);
        blocks.clear();
        driver.setReducer(task.attemptOf(new OrdersReducer()));
        for (var pair : driver.run()) {
            LatestBlock latest = new LatestBlock();
            latest.load(pair.getFirst().datum().getRows());
            Samples.unpack(latest).forEach(order -> minutes.add((order.pickupSeconds - order.actualSeconds) / 60));
        }
        return minutes;
    }

    private LongLongHashMap counts() throws IOException {
        LongLongHashMap counts = new LongLongHashMap();
        task.sideOutput(OrdersJob.COUNTS, FlightCount.class)
                .forEach(flight -> counts.addTo(flight.getSlot(), flight.getOrders()));
        return counts;
    }

    private long counted(Outcome outcome) {
        return RowCounters.totals(driver.getCounters(), Table.ORDERS).of(outcome);
    }

    private long spilled() {
        return driver.getCounters().findCounter(OrdersJob.Counter.ROWS_SPILLED).getValue();
    }
}
