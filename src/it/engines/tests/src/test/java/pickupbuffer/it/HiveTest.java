package pickupbuffer.it;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.it.harness.HiveServer;
import pickupbuffer.it.harness.Product;
import pickupbuffer.it.harness.Product.Outcome;
import pickupbuffer.it.harness.Project;

/** The tables and queries in {@code hive/}, over an output folder with three dates. */
class HiveTest {
    private static final String OLDEST = "2024-02-15";
    private static final String PREVIOUS = "2024-03-10";

    private static Path output;
    private static Outcome previous;
    private static Outcome latest;
    private static HiveServer hive;

    @BeforeAll
    static void publishAndDeclareTables() throws Exception {
        Path orders = Orders.shared().csv();
        output = Project.newFolder("output");
        Product.standalone().run(orders, output, OLDEST).output();
        previous = Product.standalone().publish(orders, output, PREVIOUS);
        latest = Product.standalone().publish(orders, output, Orders.AS_OF);
        hive = HiveServer.inZone(HiveServer.FAR_ZONE);
        declare(hive, "analysts", output, OLDEST, PREVIOUS, Orders.AS_OF);
        declare(HiveServer.inZone("UTC"), "analysts", output, Orders.AS_OF);
        hive.execute("USE analysts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTC", HiveServer.FAR_ZONE})
    void theLatestViewHasTheRowsOfExport(String zone) throws Exception {
        HiveServer server = HiveServer.inZone(zone);
        assertThat(server.query("SELECT from_unixtime(0, 'VV')")).containsExactly(zone);

        assertSameRows(server, "analysts.latest_buffers", latest.buffers());
    }

    @Test
    void anEarlierDateKeepsItsRows() throws Exception {
        assertSameRows(hive, "buffers WHERE as_of = '" + PREVIOUS + "'", previous.buffers());
    }

    @Test
    void aDatesRunLeadsToItsEvidence() throws Exception {
        String run = hive.query("SELECT run_id FROM buffers WHERE as_of = '" + Orders.AS_OF + "' LIMIT 1")
                .get(0);
        String ofRun = " WHERE run = '" + run + "'";
        String rejected = latest.rowCounts().get("rejected").asText();

        assertThat(hive.query("SELECT as_of, reject_reasons[0].count, reject_reasons[0].example.value,"
                        + " hottest_flights[0].flight_number, flight_rows FROM summaries" + ofRun))
                .containsExactly(Orders.AS_OF + "," + rejected + ",disputed,CA1,");
        assertThat(hive.query("SELECT column_name, value FROM rejects" + ofRun))
                .hasSize(Integer.parseInt(rejected))
                .containsOnly("status,disputed");
        assertThat(hive.query("SELECT destination FROM fallbacks" + ofRun + " AND scope = 'AIRPORT'"))
                .containsOnly("PEK", "PVG", "LAX");
    }

    @Test
    void aReplacedDateIsReadAtOnceAndDeletedEvidenceIsForgotten() throws Exception {
        Path folder = Project.newFolder("output");
        Product.standalone().run(Orders.shared().csv(), folder, Orders.AS_OF).output();
        declare(hive, "replaced", folder, Orders.AS_OF);
        String firstRun = hive.query("SHOW PARTITIONS replaced.summaries").get(0);

        Outcome second = Product.standalone().publish(Orders.shared().csv(), folder, Orders.AS_OF, "--min-orders=5");
        for (String evidence : List.of("summaries", "rejects", "fallbacks")) {
            FileUtils.deleteDirectory(folder.resolve(evidence).resolve(firstRun).toFile());
        }
        assertThat(second.buffers()).isNotEqualTo(latest.buffers());
        assertSameRows(hive, "replaced.buffers", second.buffers());
        assertThat(hive.query("SELECT run_id FROM replaced.summaries")).isEmpty();

        declare(hive, "replaced", folder, Orders.AS_OF);
        assertThat(hive.query("SHOW PARTITIONS replaced.summaries")).hasSize(1).doesNotContain(firstRun);
    }

    @Test
    void aWithdrawnDateGivesWayAtOnceAndAForcedRunSaysSo() throws Exception {
        Path folder = Project.newFolder("output");
        Outcome earlier = Product.standalone().publish(Orders.shared().csv(), folder, PREVIOUS);
        Outcome forced = Product.standalone().publish(Orders.write(20), folder, Orders.AS_OF, "--force");
        declare(hive, "withdrawn", folder, PREVIOUS, Orders.AS_OF);
        assertSameRows(hive, "withdrawn.latest_buffers", forced.buffers());
        assertThat(hive.query("SELECT forced[0], findings[0].status FROM withdrawn.summaries WHERE as_of = '"
                        + Orders.AS_OF + "'"))
                .containsExactly("too_many_rejects,FORCED");

        Product.standalone()
                .command()
                .with("withdraw", "--output", folder, "--as-of", Orders.AS_OF)
                .output();
        assertSameRows(hive, "withdrawn.latest_buffers", earlier.buffers());
        assertThat(hive.query("SELECT DISTINCT as_of FROM withdrawn.latest_serving"))
                .containsExactly(PREVIOUS);

        Product.standalone().run(Orders.shared().csv(), folder, Orders.AS_OF).output();
        assertSameRows(hive, "withdrawn.latest_buffers", latest.buffers());
    }

    @Test
    void theServingTableAnswersBookingsAsTheLookupDoes() throws Exception {
        Path folder = Project.newFolder("output");
        Path files = Project.newFolder("settings");
        Product.standalone().run(Orders.shared().csv(), folder, PREVIOUS).output();
        Product.standalone()
                .run(Orders.shared().csv(), folder, Orders.AS_OF)
                .with(
                        "--use",
                        "p25",
                        "--step",
                        2,
                        "--overrides",
                        Files.writeString(files.resolve("overrides.csv"), Bookings.OVERRIDES))
                .with("--aliases", Files.writeString(files.resolve("aliases.csv"), "sold,operating\nAF77,CA1\n"))
                .output();
        declare(hive, "booking", folder, PREVIOUS, Orders.AS_OF);

        try {
            assertThat(Bookings.assertHiveAnswersAsTheLookup(hive, "booking", Product.standalone(), folder))
                    .anyMatch(answer -> answer.contains(",override,"));
        } finally {
            hive.execute("USE analysts");
        }
    }

    @Test
    void theRulesOfKindsPartiesAndQuietAirportsGiveTheSameAnswersInHive() throws Exception {
        Path folder = Project.newFolder("output");
        Path overrides =
                Files.writeString(Project.newFolder("settings").resolve("overrides.csv"), DriverOrders.OVERRIDES);
        Product.standalone()
                .run(DriverOrders.write(), folder, Orders.AS_OF)
                .with("--overrides", overrides)
                .output();
        declare(hive, "kinds", folder, Orders.AS_OF);

        try {
            assertThat(Bookings.assertSameAnswers(hive, "kinds", Product.standalone(), folder, DriverOrders.BOOKINGS))
                    .extracting(answer -> answer.split(",")[5])
                    .containsExactlyElementsOf(DriverOrders.SOURCES);
        } finally {
            hive.execute("USE analysts");
        }
    }

    @Test
    void theViewAndTheQueryOfWaitsHaveTheLatestSummarysRows() throws Exception {
        Path folder = Project.newFolder("output");
        Path orders = DriverOrders.write();
        Product.standalone().run(orders, folder, PREVIOUS).output();
        String summary = Product.standalone().run(orders, folder, Orders.AS_OF).output();
        List<String> expected = new ArrayList<>();
        for (JsonNode week : new ObjectMapper().readTree(summary).get("waits")) {
            List<String> cells = new ArrayList<>();
            week.forEach(cell -> cells.add(cell.asText()));
            expected.add(String.join(",", cells) + "," + Orders.AS_OF);
        }
        declare(hive, "waiting", folder, PREVIOUS, Orders.AS_OF);

        try {
            hive.execute("USE waiting");
            assertThat(hive.query("SELECT * FROM latest_waits"))
                    .hasSize(13)
                    .containsExactlyInAnyOrderElementsOf(expected);
            assertThat(analystQuery("waits-by-airport"))
                    .hasSize(13)
                    .first()
                    .asString()
                    .startsWith("LAX,2024-03-25,");
        } finally {
            hive.execute("USE analysts");
        }
    }

    @Test
    void whatVersionOneStoredIsReadByTheNewTables() throws Exception {
        Path folder = Project.newFolder("output");
        FileUtils.copyDirectory(
                Project.file("src/test/resources/stored-by-format-1").toFile(), folder.toFile());

        declare(hive, "released", folder, Orders.AS_OF);

        assertThat(hive.query("SELECT order_rows.used, order_rows.excluded, forced FROM released.summaries"))
                .containsExactly("7,,");
        assertThat(hive.query("SELECT * FROM released.latest_waits")).isEmpty();
    }

    @Test
    void coverageByAirportAddsUpTheLatestDate() throws Exception {
        List<String> expected = new ArrayList<>();
        flights(latest).stream().collect(groupingBy(Flight::destination)).forEach((airport, flights) -> {
            List<Flight> covered = flights.stream().filter(Flight::hasBuffer).toList();
            double percent = Math.round(1000.0 * orders(covered) / orders(flights)) / 10.0;
            expected.add(airport + "," + flights.size() + "," + covered.size() + "," + orders(flights) + "," + percent);
        });

        assertThat(analystQuery("coverage-by-airport")).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void largestChangesComparesTheLastTwoDates() throws Exception {
        record Change(String flight, int before, int after) {
            int moved() {
                return Math.abs(after - before);
            }
        }
        Map<String, Integer> before =
                flights(previous).stream().filter(Flight::hasBuffer).collect(toMap(Flight::key, Flight::minutes));
        List<String> expected = flights(latest).stream()
                .filter(flight -> flight.hasBuffer() && before.containsKey(flight.key()))
                .map(flight -> new Change(flight.key(), before.get(flight.key()), flight.minutes()))
                .filter(change -> change.moved() > 0)
                .sorted(comparing(Change::moved).reversed().thenComparing(Change::flight))
                .limit(20)
                .map(change -> change.flight() + "," + change.before() + "," + change.after() + "," + change.moved())
                .toList();

        assertThat(analystQuery("largest-changes")).hasSize(20).isEqualTo(expected);
    }

    @Test
    void inputByDateGivesEachPublishedRunsCounts() throws Exception {
        List<String> rows = analystQuery("input-by-date");

        assertThat(rows).hasSize(3);
        assertThat(rows.get(0))
                .startsWith("%s,%s,%s,%s,"
                        .formatted(
                                Orders.AS_OF,
                                latest.rowCounts().get("read"),
                                latest.rowCounts().get("used"),
                                latest.rowCounts().get("rejected")));
    }

    private static void declare(HiveServer server, String database, Path location, String... dates) throws Exception {
        server.runScript("tables.hql", "database=" + database, "location=" + location);
        for (String date : dates) {
            server.runScript("add-date.hql", "database=" + database, "as_of=" + date);
        }
    }

    static void assertSameRows(HiveServer server, String from, List<String> export) throws Exception {
        assertThat(server.query("SELECT " + export.get(0) + " FROM " + from))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(export.subList(1, export.size()));
    }

    private static List<String> analystQuery(String name) throws Exception {
        return hive.query(
                Files.readString(Project.file("hive/queries/" + name + ".hql")).replaceFirst(";\\s*$", ""));
    }

    private static List<Flight> flights(Outcome outcome) {
        List<String> header = List.of(outcome.buffers().get(0).split(","));
        return outcome.buffers().stream()
                .skip(1)
                .map(line -> new Flight(header, List.of(line.split(",", -1))))
                .toList();
    }

    private static long orders(List<Flight> flights) {
        return flights.stream()
                .mapToLong(flight -> Long.parseLong(flight.cell("own_orders")))
                .sum();
    }

    /** A line of {@code export}. */
    private record Flight(List<String> header, List<String> cells) {
        String cell(String column) {
            return cells.get(header.indexOf(column));
        }

        String key() {
            return cell("flight_number") + "," + cell("origin") + "," + destination();
        }

        String destination() {
            return cell("destination");
        }

        boolean hasBuffer() {
            return !cell("buffer_minutes").isEmpty();
        }

        int minutes() {
            return Integer.parseInt(cell("buffer_minutes"));
        }
    }
}
