package pickupbuffer.pipeline;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.TypedFiles;

/** Input that could pass for something else: it is read as its writer meant it, or refused. */
class MisreadsTest {
    private static final String TIMES = "AA1,JFK,LAX,2024-03-20 12:00,2024-03-20 12:00,2024-03-20 12:30";
    private static final String COLUMNS =
            "order_id,flight_number,origin,destination,scheduled_landing,actual_landing,pickup_time";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"is_test", "_fivetran_deleted", "_ab_cdc_deleted_at", "_sdc_deleted_at"})
    void aFlagIsFalseTrueOrUnreadable(String column) {
        JsonNode rows = rowsWith(
                column,
                "",
                "0",
                "0.00",
                "\0",
                "FALSE",
                "f",
                "No",
                "n",
                "1970-01-01 00:00:00",
                "0000-00-00 00:00:00",
                "1",
                "-1",
                "2.5",
                "\1",
                "True",
                "t",
                "YES",
                "y",
                "2024-03-21T09:00:00Z",
                "25/03/2024",
                "3/25/2024",
                "FALSCH",
                "off");
        assertThat(counts(rows, "used", "excluded", "rejected")).containsExactly(10, 11, 2);
    }

    @Test
    void aChangeTypeIsKnownOrRejectedAndDigitsNeedAName() {
        String[] values = {"", "I", "c", "r", "+U", "update_postimage", "2", "4", "D", "-D", "1", "-U", "3", "t"};
        assertThat(counts(rowsWith("__$operation", values), "used", "excluded", "rejected"))
                .containsExactly(8, 5, 1);
        assertThat(counts(rowsWith("Op", values), "used", "excluded", "rejected"))
                .containsExactly(6, 3, 5);
        assertThat(counts(rows(csvWith("Op", values), "--column=change_type=op"), "used", "rejected"))
                .containsExactly(8, 1);
    }

    @Test
    void aDeleteRemovesItsOrderAndABeforeImageDoesNot() {
        JsonNode rows = rows(COLUMNS + ",updated_at,op\n"
                + "1," + TIMES + ",2024-03-20 15:00,I\n"
                + "1," + TIMES + ",2024-03-21 15:00,update_before\n"
                + "2," + TIMES + ",2024-03-20 15:00,I\n"
                + "2,,,,,,,,D\n");
        assertThat(counts(rows, "used", "superseded", "excluded")).containsExactly(1, 1, 2);
    }

    @Test
    void anIdIsOneOrderAsTextAndTyped() throws IOException {
        Product product = new Product(folder);
        Files.createDirectory(folder.resolve("orders"));
        String uuid = "00a1b2c3-d4e5-4f60-8a7b-9c0d1e2f3a4b";
        product.write(
                "orders/a.csv",
                Stream.of(
                                uuid,
                                uuid.toUpperCase(Locale.ROOT),
                                "00A1b2c3d4e54f608a7b9c0d1e2f3a4b",
                                "18446744073709551615",
                                "4294967295")
                        .map(id -> id + "," + TIMES + "\n")
                        .collect(joining("", COLUMNS + "\n", "")));
        byte[] bytes = HexFormat.of().parseHex(uuid.replace("-", ""));
        parquet(
                "b",
                "fixed_len_byte_array(16) order_id (UUID)",
                row -> row.add(0, Binary.fromConstantByteArray(bytes)));
        parquet("c", "int64 order_id (INTEGER(64,false))", row -> row.add(0, -1L));
        parquet("d", "int32 order_id (INTEGER(32,false))", row -> row.add(0, -1));

        JsonNode rows =
                product.run(folder.resolve("orders"), "--min-orders=1").json().get("rows");

        assertThat(counts(rows, "used", "superseded")).containsExactly(3, 5);
    }

    @Test
    void timesThatShareADateTakeTheNearestDay() {
        Product product = new Product(folder);
        product.run(
                        """
                flight_number,origin,destination,day,due,landed,met
                AA1,JFK,LAX,2024-03-20,23:20,23:40,00:20
                AA1,JFK,LAX,2024-03-21,23:20,00:10,00:50
                AA2,JFK,LAX,2024-03-21,00:05,23:45,00:15
                """,
                        "--min-orders=1",
                        "--column=scheduled_landing=day+due,actual_landing=day+landed,pickup_time=day+met")
                .done();
        assertThat(product.buffers())
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("AA1,JFK,LAX,23:20,OWN,40,2400,2,"),
                        row -> assertThat(row).startsWith("AA2,JFK,LAX,00:05,OWN,30,1800,1,"));
    }

    @Test
    void aTwelveHourClockIsRefused() {
        String orders = IntStream.range(0, 24)
                .mapToObj(i ->
                        Samples.orders("AA" + (i + 1) + ",JFK,LAX", "2024-03-20T%02d:00".formatted(1 + i % 12), 30))
                .collect(joining("", Samples.HEADER, ""));
        Product product = new Product(folder);

        assertThat(product.run(orders, "--min-orders=1").err()).contains("Nothing was published", "12-hour");
        assertThat(product.run(orders + Samples.orders("AA1,JFK,LAX", "2024-03-20T12:45", 30), "--min-orders=1")
                        .err())
                .doesNotContain("12-hour");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1500, 3000})
    void aJsonRowWithNoIdIsRejectedWhereverTheIdsBegin(int firstWithId) {
        String line = "{%s\"flight_number\":\"AA1\",\"origin\":\"JFK\",\"destination\":\"LAX\","
                + "\"scheduled_landing\":1710961200,\"actual_landing\":1710961200,\"pickup_time\":1710963000}\n";
        String lines = IntStream.range(0, 3100)
                .mapToObj(
                        i -> line.formatted(i >= firstWithId && i < firstWithId + 100 ? "\"order_id\":" + i + "," : ""))
                .collect(joining());
        assertThat(counts(rows(lines, "-Dmapreduce.input.fileinputformat.split.maxsize=200000"), "used", "rejected"))
                .containsExactly(100, 3000);
    }

    @Test
    void twoSpellingsOfAJsonKeyAreRefusedAndAKeyThatIsDataIsMasked() {
        Product product = new Product(folder);
        product.run("{\"flight_number\":\"AA1\",\"pickup_time\":1,\"pickupTime\":2}\n")
                .refused(ExitStatus.UNUSABLE_INPUT, "pickupTime");

        Path file = product.write(
                "keys.json", "{\"flight_number\":\"AA1\",\"fare\":1,\"ann@example.com\":1,\"5551234567\":2}\n");
        Product.Result inspected = Product.command("inspect", "--orders", file);
        assertThat(inspected.out() + inspected.err())
                .contains("fare", "xxx@xxxxxxx.xxx")
                .doesNotContain("ann@", "5551234567");
    }

    @Test
    void bookingsMayNameTheirDateColumnAndAreWarnedIfTheyLackOne() {
        Product product = new Product(folder);
        Path overrides = product.write(
                "overrides.csv", "destination,minutes,first_day,last_day\nLAX,7.7E+01,2024-05-01,2024-05-31\n");
        product.run(Samples.WORKED, "--min-orders=4", "--overrides", overrides).done();
        Path bookings = product.write("bookings.csv", "flight_number,destination,pickup_date\nAA1,LAX,2024-05-02\n");

        Product.Result undated = product.read("lookup", "--bookings", bookings).done();
        Product.Result dated = product.read("lookup", "--bookings", bookings, "--column", "date=pickup_date")
                .done();

        assertThat(undated.err()).contains("--column date=");
        assertThat(undated.out()).doesNotContain(",77,");
        assertThat(dated.err()).isEmpty();
        assertThat(dated.out()).contains("AA1,LAX,2024-05-02,77,override");
        product.read("lookup", "--bookings", bookings, "--column", "date=day")
                .refused(ExitStatus.UNUSABLE_INPUT, "no column named day");
    }

    private void parquet(String name, String idColumn, Consumer<Group> addId) throws IOException {
        String[] names = COLUMNS.split(",");
        String others = Stream.of(names)
                .skip(1)
                .map(column -> "required binary " + column + " (STRING);")
                .collect(joining());
        MessageType schema =
                MessageTypeParser.parseMessageType("message m { required " + idColumn + ";" + others + "}");
        TypedFiles.parquet(
                folder.resolve("orders/" + name + ".parquet").toFile(), schema, options -> options, 1, (row, at) -> {
                    addId.accept(row);
                    IntStream.range(1, names.length).forEach(i -> row.add(i, TIMES.split(",", -1)[i - 1]));
                });
    }

    private JsonNode rowsWith(String column, String... values) {
        return rows(csvWith(column, values));
    }

    private static String csvWith(String column, String... values) {
        return IntStream.range(0, values.length)
                .mapToObj(i -> i + "," + TIMES + "," + values[i] + "\n")
                .collect(joining("", COLUMNS + "," + column + "\n", ""));
    }

    private JsonNode rows(String orders, String... options) {
        return new Product(folder)
                .run(orders, List.of(options), "--min-orders=1", "--force")
                .done()
                .json()
                .get("rows");
    }

    private static List<Integer> counts(JsonNode rows, String... outcomes) {
        return Stream.of(outcomes).map(outcome -> rows.get(outcome).asInt()).toList();
    }
}
