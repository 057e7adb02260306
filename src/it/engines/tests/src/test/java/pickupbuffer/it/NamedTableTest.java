package pickupbuffer.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.it.harness.Cluster;
import pickupbuffer.it.harness.Command;
import pickupbuffer.it.harness.HiveServer;
import pickupbuffer.it.harness.Product;
import pickupbuffer.it.harness.Project;

/** Tables that Hive wrote, read by name through a real metastore, give the result of the CSV file. */
class NamedTableTest {
    private static HiveServer hive;
    private static Product product;

    @BeforeAll
    static void declareTheOrders() throws Exception {
        hive = HiveServer.inZone(HiveServer.FAR_ZONE);
        product = Product.hadoopJar(Cluster.VERSION)
                .withoutUnpacking()
                .inEnvironment(Map.of("HIVE_CONF_DIR", hive.confFolder().toString()));
        hive.execute("CREATE DATABASE named");
        Orders.declareSource(hive, "named.orders");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.3.6", "3.5.0"})
    void aTextTableWithAHeaderLineIsFoundThroughAnOption(String hadoop) throws Exception {
        Orders.assertSameFigures(Product.hadoopJar(hadoop)
                .withoutUnpacking()
                .publish(
                        "hive:Named.Orders_File",
                        Project.newFolder("output"),
                        Orders.AS_OF,
                        "-D",
                        "hive.metastore.uris=" + hive.metastore()));
    }

    @Test
    void partitionsAreReadWhereverTheyLieEachInItsOwnFormatAndNoOtherFolderIs() throws Exception {
        Path folder = Project.newFolder("table");
        hive.execute("""
                CREATE EXTERNAL TABLE named.parts (remark STRING, order_id STRING, flight_number STRING, origin STRING,
                  scheduled_landing TIMESTAMP, actual_landing TIMESTAMP, pickup_time TIMESTAMP, status STRING,
                  updated_at TIMESTAMP, deleted STRING)
                PARTITIONED BY (destination STRING)
                ROW FORMAT DELIMITED FIELDS TERMINATED BY '#' ESCAPED BY '\\\\' NULL DEFINED AS 'nothing' LOCATION '%s'
                """.formatted(folder));
        hive.execute("ALTER TABLE named.parts ADD PARTITION (destination = 'PVG') LOCATION '%s'"
                .formatted(Project.newFolder("elsewhere")));
        String rows = "INSERT INTO named.parts SELECT 'gate #4', order_id, flight_number, origin,"
                + " scheduled_landing, actual_landing,"
                + " pickup_time, status, updated_at, NULL, destination FROM named.orders WHERE destination ";
        hive.execute(rows + "!= 'LAX'");
        hive.execute("ALTER TABLE named.parts SET FILEFORMAT ORC");
        hive.execute(rows + "= 'LAX'");
        Files.copy(
                Orders.shared().csv(),
                Files.createDirectory(folder.resolve("destination=XXX")).resolve("dropped"));

        Orders.assertSameFigures(product.publish("hive:named.parts", Project.newFolder("output"), Orders.AS_OF));
    }

    @Test
    void aPartitionInheritsASerDePropertyThatWasSetLater() throws Exception {
        hive.execute("CREATE EXTERNAL TABLE named.later (order_id STRING, flight_number STRING, origin STRING,"
                + " scheduled_landing STRING, actual_landing STRING, pickup_time STRING, status STRING,"
                + " updated_at STRING, deleted STRING) PARTITIONED BY (destination STRING)");
        hive.execute("INSERT INTO named.later SELECT order_id, flight_number, origin, scheduled_landing,"
                + " coalesce(cast(actual_landing AS STRING), '-'), coalesce(cast(pickup_time AS STRING), '-'),"
                + " coalesce(status, '-'), coalesce(cast(updated_at AS STRING), '-'), '-', destination FROM"
                + " named.orders");
        hive.execute("ALTER TABLE named.later SET SERDEPROPERTIES ('serialization.null.format' = '-')");
        Orders.assertSameFigures(product.publish("hive:named.later", Project.newFolder("output"), Orders.AS_OF));
    }

    @Test
    void theTableIsLookedForInTheCatalogThatIsConfigured() throws Exception {
        assertThat(product.run("hive:named.orders_file", Project.newFolder("output"), Orders.AS_OF)
                        .with("-Dmetastore.catalog.default=spark")
                        .start()
                        .expectExit(3)
                        .stderr())
                .contains("has no table");
    }

    @Test
    void theStandaloneJarReadsAQuotedTable() throws Exception {
        hive.execute("CREATE EXTERNAL TABLE named.quoted ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'"
                + " AS SELECT 'say \"hi\", twice' AS remark, o.* FROM named.orders o");

        Orders.assertSameFigures(Product.standalone()
                .publish(
                        "hive:named.quoted",
                        Project.newFolder("output"),
                        Orders.AS_OF,
                        "-Dhive.metastore.uris=" + hive.metastore()));
    }

    @Test
    void whatOnlyHiveCanReadIsRefusedWithTheWayToStageIt() throws Exception {

        hive.execute("CREATE TRANSACTIONAL TABLE named.acid (order_id STRING) STORED AS ORC");

        assertThat(refusal("hive:named.orders")).contains("is a view", "stage-orders.hql");
        assertThat(refusal("hive:named.acid")).contains("is a transactional Hive table", "stage-orders.hql");
        assertThat(refusal("hive:named.ordres")).contains("has no table hive:named.ordres");
    }

    @Test
    void aRunOnPlainFilesLoadsNeitherHiveNorIceberg() throws Exception {
        Command.Running run = Product.hadoopJar(Cluster.VERSION)
                .withoutUnpacking()
                .inEnvironment(Map.of("JDK_JAVA_OPTIONS", "-verbose:class"))
                .run(Orders.shared().csv().getParent(), Project.newFolder("output"), Orders.AS_OF)
                .start()
                .expectExit(0);

        assertThat(run.stdout().lines())
                .anyMatch(line -> line.contains("shaded.org.apache.avro"))
                .noneMatch(line -> line.matches(".* pickupbuffer.shaded\\S*(iceberg|thrift|hive|roaring|caffeine).*"));
    }

    private static String refusal(String table) throws Exception {
        return product.command()
                .with("inspect", "--orders", table)
                .start()
                .expectExit(3)
                .stderr();
    }
}
