package pickupbuffer.jobs.orders;

import static org.assertj.core.api.Assertions.assertThat;

import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.PackedCounts;
import pickupbuffer.avro.StandingRows;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.FlightCounts;
import pickupbuffer.jobs.Jobs;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.packing.BlockPacker;
import pickupbuffer.packing.OrderCodec;
import pickupbuffer.packing.RowId;
import pickupbuffer.packing.RowsById;
import pickupbuffer.packing.VersionCodec;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class OrdersReducerTest {
    private static final long AA1 = Samples.key("AA1", "LAX");

    @TempDir
    Path folder;

    private final ReduceDriver<IntWritable, BytesWritable, AvroKey<StandingRows>, NullWritable> driver =
            ReduceDriver.newReduceDriver();
    private final List<BytesWritable> blocks = new ArrayList<>();
    private final BlockPacker packer = new BlockPacker(
            1,
            (slot, block) -> blocks.add(new BytesWritable(Jobs.writable(block).copyBytes())));
    private TaskSetup task;

    @BeforeEach
    void setUp() throws IOException {
        task = new TaskSetup(folder, driver.getConfiguration());
        task.avroKeys(StandingRows.getClassSchema());
        OrdersJob.describe(driver.getConfiguration(), Samples.rules().periods.window(), 1);
    }

    @Test
    void eachOrderStandsOnceInItsLatestVersionAndIsCountedForItsFlight() throws Exception {
        add("A", 50, 1, row -> {});
        add("A", 30, 2, row -> {});
        add("corrected", 40, 1, row -> {});
        add("corrected", 40, 2, row -> row.key = Samples.key("UA2", "LAX"));
        add("cancelled", 30, 2, row -> row.completed = false);
        add("cancelled", 30, 1, row -> {});
        add("deleted", 30, 1, row -> {});
        add("deleted", 30, 1, row -> row.role = Order.Role.DELETED);

        add("", 20, 1, row -> {});
        add("", 20, 1, row -> {});

        assertThat(standingMinutes(RowsById.DEFAULT_BYTES)).containsExactlyInAnyOrder(30L, 40L, 20L, 20L);
        assertThat(Stream.of(Outcome.SUPERSEDED, Outcome.NOT_COMPLETED).map(this::counted))
                .containsExactly(4L, 1L);
        assertThat(counts().get(AA1)).isEqualTo(3);
        assertThat(spilled()).isZero();
    }

    @Test
    void aBucketTooLargeForMemoryIsSettledFromDiskWithTheSameResult() throws Exception {
        int ids = 60_000;
        for (int row = 0; row < 3 * ids; row++) {
            add(row < 2 * ids ? "order-" + row % ids : "", row < ids ? 90 : 30, row, order -> {});
        }

        assertThat(standingMinutes(20_000)).hasSize(2 * ids).containsOnly(30L);
        assertThat(counted(Outcome.SUPERSEDED)).isEqualTo(ids);
        assertThat(spilled()).as("rows spilled, twice over").isGreaterThan(3L * ids);
    }

    @Test
    void anIdWithAMillionVersionsIsWrittenToDiskAFewTimesAtMost() throws Exception {
        int versions = 1_000_000;
        for (int version = 0; version < versions; version++) {
            int seconds = versions - version;
            add("0", 30, version, row -> row.pickup += seconds);
            if (version % 1000 == 0) {
                add("other-" + version, 30, 1, row -> {});
            }
        }

        assertThat(standingMinutes(1 << 20)).hasSize(1001).containsOnly(30L);
        assertThat(counted(Outcome.SUPERSEDED)).isEqualTo(versions - 1);
        assertThat(spilled()).isBetween((long) versions, 4L * versions);
    }

    @Test
    void countsThatFillTheirMemoryAreWrittenInPartsThatAddUp() throws Exception {
        for (int flight = 0; flight < OrdersReducer.MOST_FLIGHTS_COUNTED + 10; flight++) {
            long key = AA1 + flight % OrdersReducer.MOST_FLIGHTS_COUNTED;
            add("", 30, 1, row -> row.key = key);
        }

        standingMinutes(RowsById.DEFAULT_BYTES);

        assertThat(task.sideOutput(OrdersJob.COUNTS, PackedCounts.class)).hasSize(2);
        assertThat(counts().size()).isEqualTo(OrdersReducer.MOST_FLIGHTS_COUNTED);
        assertThat(counts().get(AA1)).isEqualTo(2);
    }

    private void add(String id, int minutes, long updated, Consumer<Order> change) throws Exception {
        Order row = Samples.onAa1(minutes);
        row.updatedMicros = updated;
        change.accept(row);
        RowId packed = new RowId();
        packed.set(id);
        VersionCodec.write(packed, row, packer.startRow(0));
        packer.finishRow();
    }

    private List<Long> standingMinutes(int mostBytes) throws Exception {
        packer.flush();
        return driver
                .withReducer(new OrdersReducer(task.files(), mostBytes))
                .withInput(new IntWritable(0), blocks)
                .run()
                .stream()
                .flatMap(block -> Samples.unpack(block.getFirst().datum().getRows(), OrderCodec::read).stream())
                .map(order -> (order.pickup - order.actual) / 60)
                .toList();
    }

    private LongLongHashMap counts() throws IOException {
        return FlightCounts.read(
                        new org.apache.hadoop.fs.Path(
                                folder.resolve(OrdersJob.COUNTS).toUri()),
                        driver.getConfiguration())
                .orders();
    }

    private long counted(Outcome outcome) {
        return RowCounters.total(driver.getCounters(), Table.ORDERS, outcome);
    }

    private long spilled() {
        return driver.getCounters()
                .findCounter("pickup-buffer", OrdersReducer.SPILLED_ROWS)
                .getValue();
    }
}
