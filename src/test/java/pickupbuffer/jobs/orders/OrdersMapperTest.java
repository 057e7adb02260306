package pickupbuffer.jobs.orders;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.PlannedFile;
import pickupbuffer.avro.PlannedPart;
import pickupbuffer.avro.Reject;
import pickupbuffer.avro.ScanReport;
import pickupbuffer.input.table.Table;
import pickupbuffer.jobs.RowCounters;
import pickupbuffer.jobs.orders.OrdersJob.IdBucket;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.Outcome;
import pickupbuffer.rules.Version;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TaskSetup;

class OrdersMapperTest {
    private static final int BUCKETS = 4;

    @TempDir
    Path folder;

    private MapDriver<AvroKey<PlannedPart>, NullWritable, IdBucket, VersionBlock> driver;
    private TaskSetup task;

    @Test
    void aRowThatIsSetAsideIsCountedAndTravelsOnlyIfItCanReplaceAnother() throws IOException {
        List<Pair<IdBucket, VersionBlock>> blocks = map(Table.ORDERS, Samples.HEADER + """
                A,TBD,JFK,LAX,,,,,
                A,XX9,JFK,LAX,,,,,2023-12-29 23:59
                A,XX9,JFK,LAX,,,,,2023-12-30 00:00
                A,UA2,JFK,QQQ,2024-03-20 12:00,,,,2024-03-21 12:00
                A,UA2,J.K,LAX,2020-03-20 12:00,,,,2020-03-21 12:00
                A,ua 02,KJFK,klax,2024-03-20 12:00,2024-03-20 12:00,2024-03-20 12:30,,
                """);

        assertThat(blocks).hasSize(1);
        assertThat(versions(blocks.get(0)))
                .extracting(
                        row -> row.role,
                        row -> row.arrivalKey,
                        row -> AirportCode.text(row.origin),
                        row -> row.completed)
                .containsExactly(
                        tuple(Version.Role.SET_ASIDE, Samples.key("XX9", "LAX"), "", false),
                        tuple(Version.Role.CANDIDATE, Samples.key("UA2", "LAX"), "JFK", true));
        assertThat(Stream.of(Outcome.NO_FLIGHT, Outcome.REJECTED, Outcome.OUTSIDE_WINDOW)
                        .map(outcome -> RowCounters.totals(driver.getCounters(), Table.ORDERS)
                                .of(outcome)))
                .containsExactly(3L, 1L, 1L);
        assertThat(task.sideOutput(OrdersJob.REJECTS, Reject.class))
                .extracting(Reject::getPlace, Reject::getColumnName, Reject::getValue)
                .containsExactly(tuple("line 5", "destination", "QQQ"));
    }

    @Test
    void oneFlightsOrdersSpreadOverAllBucketsAndVersionsStayTogether() throws IOException {
        String orders = Samples.orders(
                "AA1,JFK,LAX", "2024-03-20T12:00", IntStream.range(0, 100).toArray());

        List<Pair<IdBucket, VersionBlock>> blocks = map(Table.ORDERS, Samples.HEADER + orders + orders);

        assertThat(blocks)
                .extracting(block -> new HashPartitioner<>().getPartition(block.getFirst(), null, BUCKETS))
                .containsExactly(0, 1, 2, 3);
        assertThat(blocks)
                .allSatisfy(block -> assertThat(versions(block).stream()
                                .collect(groupingBy(row -> row.pickupSeconds, counting()))
                                .values())
                        .containsOnly(2L));
    }

    @Test
    void landingsHaveBucketsOfTheirOwnAndNoWindow() throws IOException {
        assertThat(map(Table.FLIGHTS, Samples.HEADER + Samples.orders("AA1,JFK,LAX", "2020-03-20T12:00", 30)))
                .singleElement()
                .satisfies(block -> assertThat(block.getFirst().table()).isEqualTo(Table.FLIGHTS));
    }

    @Test
    void aFaultInTheFileIsReportedToTheDriver() throws IOException {
        map(Table.ORDERS, Samples.WORKED + "\"B9,AA1\n");

        assertThat(task.sideOutput(OrdersJob.SCAN_REPORTS, ScanReport.class)
                        .get(0)
                        .getFaults())
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.getCertain()).isTrue();
                    assertThat(fault.getMessage()).contains("line 10");
                });
    }

    private List<Pair<IdBucket, VersionBlock>> map(Table table, String text) throws IOException {
        driver = MapDriver.newMapDriver(new OrdersMapper());
        task = new TaskSetup(folder, driver.getConfiguration(), "exclude=XX9");
        task.avroKeys(PlannedPart.getClassSchema());
        driver.getConfiguration().setInt(OrdersJob.BUCKETS, BUCKETS);
        driver.addInput(new AvroKey<>(part(table, text)), NullWritable.get());
        task.startAttempt(driver.getContext());
        return driver.run();
    }

    private PlannedPart part(Table table, String text) {
        Path path = new Product(folder).write("input.csv", text);
        PlannedFile file =
                Samples.plan(Samples.settings("orders=" + path)).getFiles().get(0);
        return new PlannedPart(table.name(), false, file, 0L, file.getLength());
    }

    private static List<Version> versions(Pair<IdBucket, VersionBlock> block) {
        List<Version> rows = new ArrayList<>();
        for (VersionBlock versions = block.getSecond(); versions.hasNext(); versions.skip()) {
            rows.add(versions.rowAt(versions.position(), new Version()));
        }
        return rows;
    }
}
