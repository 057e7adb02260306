package pickupbuffer.pipeline;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** Tables as companies keep them: with other services, tests, deletes and snapshots. */
class ChangeFeedTest {
    private static final String RIDE = ",AA1,JFK,LAX,2024-03-20 12:00,2024-03-20 12:00,2024-03-20 12:30,completed,";

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "deleted,'',0",
        "deleted,No,0",
        "Is_Deleted,0.0,0",
        "is_deleted,F,0",
        "__deleted,true,1",
        "deleted_at,2024-03-21 09:00,1",
        "deleted_at,0000-00-00 00:00:00,0",
        "is_test,Y,1",
        "is_test,null,0"
    })
    void aFlagIsSetUnlessItIsEmptyOrSaysNo(String column, String value, int excluded) {
        assertThat(excluded(with(column, "A" + RIDE + "," + value, "B" + RIDE + ",")))
                .isEqualTo(excluded);
    }

    @Test
    void eitherOfTwoDeleteColumnsDeletesUnlessOneIsNamed() {
        String orders =
                with("is_deleted,deleted_at", "A" + RIDE + ",1,", "B" + RIDE + ",0,2024-03-21", "C" + RIDE + ",,");

        assertThat(excluded(orders)).isEqualTo(2);
        assertThat(excluded(orders, "--column", "deleted=is_deleted")).isEqualTo(1);
        assertThat(excluded(orders, "--column", "deleted=")).isZero();
    }

    @Test
    void everyConditionMustHoldOnAColumnOrAFolder() {
        Path table = product.folder.resolve("t");
        product.write(
                "t/region=West/a",
                with("Service Type", "A" + RIDE + ", PICKUP ", "B" + RIDE + ",", "C" + RIDE + ",hourly"));
        product.write("t/region=east/a", with("service_type", "D" + RIDE + ",pickup"));
        ToIntFunction<List<String>> used = conditions -> product.run(
                        table,
                        conditions.stream().map(where -> "--where=" + where).toList())
                .json()
                .at("/rows/used")
                .asInt();

        assertThat(Stream.of(
                                List.of("service_type=pickup"),
                                List.of("service_type=pickup,"),
                                List.of("service_type != hourly, pickup"),
                                List.of("service_type!=", "region=west"))
                        .map(used::applyAsInt))
                .containsExactly(2, 3, 1, 2);
        product.run(table, "--where", "channel=web").refused(ExitStatus.UNUSABLE_INPUT, "'channel'", "--where");
        product.run(table, "--where", "channel").refused(ExitStatus.WRONG_SETTING, "COLUMN=A,B");
        assertThat(product.read("inspect", "--orders", table).done().out())
                .containsPattern("Not read +'Service Type', 'region'");
    }

    @Test
    void excludedRowsDoNotDiluteTheRejects() {
        String hourly = ("H" + RIDE + ",hourly\n").repeat(100).trim();

        product.run(with("service", "A" + RIDE + ",pickup", RIDE + ",pickup", hourly), "--where", "service=pickup")
                .refused(ExitStatus.UNUSABLE_INPUT, "1 of 2 rows");
    }

    @Test
    void theFlightsTableLosesItsDeletedAndUnwantedLandings() {
        Path flights = product.write("flights.csv", """
                flight_number,origin,destination,scheduled_landing,actual_landing,updated_at,source,deleted
                AA1,JFK,LAX,2024-03-20 11:00,2024-03-20 11:50,2024-03-20 12:00,airline,0
                AA1,JFK,LAX,2024-03-20 11:00,2024-03-20 12:10,2024-03-20 13:00,guess,0
                AA1,JFK,LAX,2024-03-20 12:00,2024-03-20 12:20,2024-03-20 13:00,airline,0
                AA1,JFK,LAX,2024-03-20 12:00,2024-03-20 12:20,2024-03-20 13:00,airline,1
                """);

        JsonNode summary = product.run(
                        "flight_number,destination,pickup_time\nAA1,LAX,2024-03-20 12:30\n",
                        List.of("--flights", flights, "--flights-where", "source=airline", "--min-orders", 1))
                .json();

        assertThat(product.buffers()).containsExactly("AA1,JFK,LAX,11:00,OWN,40,2400,1,1,1,40,40,40");
        assertThat(Stream.of("excluded", "superseded", "used")
                        .map(outcome -> summary.at("/flight_rows/" + outcome).asInt()))
                .containsExactly(2, 1, 1);
    }

    @Test
    void anEditOfBothTheFlightAndThePickupIsStillOneOrder() {
        String corrected = RIDE.replace("AA1", "UA2").replace("12:30", "12:50");
        product.run(
                        Samples.HEADER + "A" + RIDE + "2024-03-20 13:00\nA" + corrected + "2024-03-21 09:00\n",
                        "--min-orders",
                        1)
                .done();

        assertThat(product.buffers()).containsExactly("UA2,JFK,LAX,12:00,OWN,50,3000,1,1,1,50,50,50");
    }

    @Test
    void aFullTieGoesToTheLastFlightNumberAsText() {
        product.run(Samples.HEADER + "A" + RIDE.replace("AA1", "AA2") + "\nA" + RIDE.replace("AA1", "AA10") + "\n")
                .done();

        assertThat(product.buffers()).singleElement().asString().startsWith("AA2,");
    }

    @Test
    void idsInPartsDoNotCollideAndAreEmptyOnlyIfTheFirstPartIs() {
        String[] rows = Stream.of("1|23", "12|3", "1 2|3", "1|2 3", "123|", "123.0|", "|123", "1.23457E+17|1")
                .map(id -> id.replace("|", RIDE + ","))
                .toArray(String[]::new);
        JsonNode counts = product.run(with("leg", rows), "--column", "order_id=order_id+leg", "--force")
                .json()
                .get("rows");

        assertThat(Stream.of("used", "superseded", "rejected")
                        .map(outcome -> counts.get(outcome).asInt()))
                .containsExactly(5, 1, 2);
    }

    @Test
    void idsThatNameSeveralRidesAreRefusedFromTenAndOverTwoPercent() {
        BiFunction<Integer, Integer, String> orders = (ids, withReturn) -> Samples.HEADER
                + IntStream.range(0, ids)
                        .mapToObj(id ->
                                id + RIDE + "\n" + (id < withReturn ? id + RIDE.replace("-20 ", "-27 ") + "\n" : ""))
                        .collect(joining());

        product.run(orders.apply(499, 10)).refused(ExitStatus.UNUSABLE_INPUT, "10 of 499", "--column order_id=A+B");
        assertThat(product.run(orders.apply(500, 10)).json().get("warnings").toString())
                .contains("10 of 500");
        assertThat(product.run(orders.apply(9, 9), "--as-of", "2024-03-31")
                        .json()
                        .get("warnings")
                        .toString())
                .contains("9 of 9");
    }

    private int excluded(String orders, Object... options) {
        return product.run(orders, options).json().at("/rows/excluded").asInt();
    }

    private static String with(String columns, String... rows) {
        return Samples.HEADER.replace("\n", "," + columns + "\n") + String.join("\n", rows) + "\n";
    }
}
