package pickupbuffer.jobs.durations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.input.table.Table;
import pickupbuffer.records.ByteSource;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Order;
import pickupbuffer.rules.Outcome;
import pickupbuffer.skew.SaltedKey;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class DurationsMapperTest {
    @TempDir
    Path folder;

    private MapDriver<Text, FileSplit, SaltedKey, BytesWritable> driver;
    private TaskSetup task;

    @Test
    void rowsThatNeedNoShuffleAreCountedAndDropped() throws IOException {
        List<Pair<SaltedKey, BytesWritable>> blocks = map(
                Table.ORDERS,
                Samples.HEADER
                        + Samples.orders("TBD,JFK,LAX", "2024-03-20T12:00", 30, 30)
                        + Samples.orders("XX9,JFK,LAX", "2024-03-20T12:00", 30)
                        + Samples.orders("UA2,JFK,QQQ", "2020-03-20T12:00", 30)
                        + Samples.orders("UA2,J.K,LAX", "2020-03-20T12:00", 30)
                        + Samples.orders("ua 02,KJFK,klax", "2024-03-20T12:00", 30));

        assertThat(blocks).extracting(Pair::getFirst).containsExactly(new SaltedKey(0, Lane.ORDERS.number));
        assertThat(orders(blocks.get(0).getSecond()))
                .extracting(order -> AirportCode.text(order.origin), order -> order.pickup - order.actual)
                .containsExactly(tuple("JFK", 1800L));
        assertThat(Stream.of(Outcome.NO_FLIGHT, Outcome.REJECTED, Outcome.OUTSIDE_WINDOW)
                        .map(outcome -> DurationsTasks.counted(driver.getCounters(), Table.ORDERS, outcome)))
                .containsExactly(3L, 1L, 1L);
        assertThat(task.sideOutput(DurationsJob.REJECTS, Reject.class))
                .extracting(Reject::getPlace, Reject::getColumnName, Reject::getValue)
                .containsExactly(tuple("line 5", "destination", "QQQ"));
    }

    @Test
    void aHeavyFlightIsSpreadOverItsSaltsAndVersionsStayTogether() throws IOException {
        String orders = Samples.orders("AA1,JFK,LAX", "2024-03-20T12:00", Samples.times(100, 30));
        List<Pair<SaltedKey, BytesWritable>> blocks = map(Table.ORDERS, Samples.HEADER + orders + orders);

        assertThat(blocks).extracting(block -> block.getFirst().piece()).containsExactly(1, 2, 3, 4);
        assertThat(blocks)
                .allSatisfy(block -> assertThat(orders(block.getSecond()).stream()
                                .collect(Collectors.groupingBy(Order::idHash, Collectors.counting()))
                                .values())
                        .containsOnly(2L));
    }

    @Test
    void aHeavyFlightsLandingsGoToEverySaltAndCountInOne() throws IOException {
        assertThat(map(Table.FLIGHTS, Samples.HEADER + Samples.orders("AA1,JFK,LAX", "2020-03-20T12:00", 30)))
                .extracting(Pair::getFirst)
                .containsExactly(
                        new SaltedKey(1, Lane.LANDINGS.number),
                        new SaltedKey(2, Lane.COPIED_LANDINGS.number),
                        new SaltedKey(3, Lane.COPIED_LANDINGS.number),
                        new SaltedKey(4, Lane.COPIED_LANDINGS.number));
    }

    @Test
    void aFaultInTheFileIsReportedToTheDriver() throws IOException {
        map(Table.ORDERS, Samples.WORKED + "\"B9,AA1\n");
        assertThat(task.sideOutput(DurationsJob.SCAN_REPORTS, ScanReport.class)
                        .get(0)
                        .getFaults())
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.getWholeFile()).isTrue();
                    assertThat(fault.getMessage()).contains("line 10");
                });
    }

    private List<Pair<SaltedKey, BytesWritable>> map(Table table, String text) throws IOException {
        driver = MapDriver.newMapDriver();
        task = DurationsTasks.setUp(folder, driver.getConfiguration(), "exclude=XX9");
        File file = new Product(folder).write("input.csv", text).toFile();
        return driver.withMapper(new DurationsMapper(task.files()))
                .withInput(
                        new Text(table.name()),
                        new FileSplit(new org.apache.hadoop.fs.Path(file.toURI()), 0, file.length(), null))
                .run();
    }

    private static List<Order> orders(BytesWritable block) {
        List<Order> orders = new ArrayList<>();
        for (ByteSource in = new ByteSource(block.getBytes(), 0, block.getLength()); in.hasMore(); ) {
            orders.add(new Order());
            RowCodec.read(in, orders.get(orders.size() - 1));
        }
        return orders;
    }
}
