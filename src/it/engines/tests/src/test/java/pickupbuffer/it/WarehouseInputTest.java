package pickupbuffer.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.it.harness.HiveServer;
import pickupbuffer.it.harness.Product;
import pickupbuffer.it.harness.Product.Outcome;
import pickupbuffer.it.harness.Project;

/** Files that Hive wrote, with TIMESTAMP columns and its server far from UTC, give the result of the CSV file. */
class WarehouseInputTest {
    private static final List<String> FORMATS = List.of("avro", "parquet", "orc");

    private static HiveServer hive;
    private static Path warehouse;

    /** Each format gets a third of the orders, so that one run reads all three. */
    @BeforeAll
    static void letHiveWriteTheOrders() throws Exception {
        hive = HiveServer.inZone(HiveServer.FAR_ZONE);
        warehouse = Project.newFolder("warehouse");
        Path text = Project.newFolder("text");
        List<String> lines = Files.readAllLines(Orders.shared().csv());
        Files.write(text.resolve("without-header"), lines.subList(1, lines.size()));
        hive.execute("CREATE DATABASE sales");
        hive.execute("""
                CREATE EXTERNAL TABLE sales.orders (
                  order_id STRING, flight_number STRING, origin STRING, destination STRING, scheduled_landing TIMESTAMP,
                  actual_landing TIMESTAMP, pickup_time TIMESTAMP, status STRING, updated_at TIMESTAMP)
                ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' LOCATION '%s'
                """.formatted(text));
        for (String format : FORMATS) {
            hive.execute("""
                    CREATE EXTERNAL TABLE sales.as_%1$s STORED AS %1$s LOCATION '%2$s/%1$s'
                    AS SELECT * FROM sales.orders WHERE pmod(hash(order_id), 3) = %3$d
                    """.formatted(format, warehouse, FORMATS.indexOf(format)));
            assertThat(warehouse.resolve(format)).isNotEmptyDirectory();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.3.6", "3.4.3", "3.5.0"})
    void theJobJarReadsAvroParquetAndOrcBesideTheLibrariesOfHadoop(String version) throws Exception {
        assertResultOfCsv(Product.hadoopJar(version).publish(warehouse, Project.newFolder("output"), Orders.AS_OF));
    }

    @Test
    void theStagingQueryLeavesFilesThatGiveTheSameResultHoweverOftenItRuns() throws Exception {
        Path staging = Project.newFolder("staging");

        hive.runScript("stage-orders.hql", "source=sales.as_orc", "staging=" + staging);
        hive.runScript("stage-orders.hql", "source=sales.orders", "staging=" + staging);

        assertResultOfCsv(Product.standalone().publish(staging, Project.newFolder("output"), Orders.AS_OF));
    }

    private static void assertResultOfCsv(Outcome outcome) throws Exception {
        Outcome csv = Orders.shared().localOutcome();
        assertThat(outcome.rowCounts()).isEqualTo(csv.rowCounts());
        assertThat(outcome.buffers()).isEqualTo(csv.buffers());
    }
}
