package pickupbuffer.serving;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.LocalDate;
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

/** Which pool is served, and overrides by kind. Figures are served with no lead. */
class SourceChoiceTest {
    private static final String PARTY = Samples.orders("AA9,JFK,LAX", "2024-03-20T20:00", Samples.times(30, 80));

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @Test
    void onePartyDoesNotDecideAFlightAndExplainSaysWhy() {
        run(PARTY + daily("AA1,JFK,LAX", 30, 4, 30));

        assertThat(answer("AA9 --to LAX")).isEqualTo("40 route 150");
        assertThat(product.buffers()).anyMatch(row -> row.startsWith("AA9,JFK,LAX,20:00,OWN,80,"));
        assertThat(explain("AA9"))
                .contains("2024-03-20 alone has 30 of the 30 used orders behind the flight's", "figure is passed over");
    }

    @Test
    void aRouteAndAnAirportArePassedOverTooEvenForAnUnknownFlight() {
        run(PARTY + daily("UA2,JFK,SFO", 30, 4, 30));

        assertThat(Stream.of("AA9 --to LAX", "ZZ1 --to LAX --from JFK", "ZZ1 --to LAX --from BOS", "ZZ1 --to LAX")
                        .map(this::answer))
                .containsOnly("40 network 150");
        assertThat(explain("AA9")).contains("the route's figure, so", "the airport's figure, so", "all airports");
    }

    @Test
    void ifOneDayDecidesEverySourceTheFirstServes() {
        run(PARTY);

        assertThat(answer("AA9 --to LAX")).isEqualTo("80 flight 30");
        assertThat(answer("ZZ1 --to LAX --from JFK")).isEqualTo("80 route 30");
        assertThat(explain("AA9")).contains("served all the same");
    }

    @Test
    void anAirportNeedsAThirdOfTheOrdersRoundedUp() {
        run(
                daily("AA1,JFK,LAX", 20, 2, 40) + daily("WN3,LAS,BUR", 11, 1, 12) + daily("WN4,LAS,SNA", 10, 1, 12),
                "--min-orders",
                31);

        assertThat(answer("WN3 --to BUR")).isEqualTo("12 airport 11");
        assertThat(answer("ZZ1 --to BUR")).isEqualTo("12 airport 11");
        assertThat(answer("WN4 --to SNA")).endsWith(" network 61");
    }

    @Test
    void explainSaysWhoseOrdersAPooledFlightHas() {
        run(Samples.WORKED.substring(Samples.HEADER.length()), "--min-orders", 4);

        assertThat(explain("AA1")).contains("from the flight's own orders");
        assertThat(explain("UA2"))
                .contains("those of similar flights on JFK-LAX")
                .doesNotContain("own orders");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "BA5 --to LAX|71 override null",
                "ZZ1 --to LAX --from CDG|71 override null",
                "AA1 --to LAX|72 override null",
                "ZZ1 --to LAX|72 override null",
                "ZZ1 --to SFO --from CDG|73 override null",
                "ZZ1 --to SFO --from JFK|30 network 30",
                "ZZ1 --to SFO|45 network 60"
            })
    void aLineForOneKindRanksAboveThatForBothAndAKindAloneIsLast(String booking, String expected) {
        Path overrides =
                product.write("overrides.csv", "airport,international,minutes\n,yes,73\nLAX,,72\nLAX,TRUE,71\n");
        run(daily("AA1,JFK,LAX", 30, 1, 30) + daily("BA5,LHR,LAX", 30, 1, 60), "--overrides", overrides);

        assertThat(answer(booking)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "AA1,,,true,|not with a flight_number",
                ",JFK,LAX,false,|or an origin",
                ",,LAX,maybe,|true or false",
                ",,PVG T2,,|terminal",
                ",,LAXT4,,|terminal",
                ",,PVG,,2|terminal"
            })
    void aLineThatCouldNotMeanWhatItSaysIsRefused(String line, String cause) {
        Path overrides = product.write(
                "overrides.csv", "flight,origin,airport,international,Terminal,minutes\n,,ＳＦＯ,,,50\n" + line + ",50\n");

        product.run(Samples.WORKED, "--overrides", overrides).refused(ExitStatus.UNUSABLE_INPUT, "line 3", cause);
    }

    /** Orders on each of the first days of March. */
    private static String daily(String flight, int days, int orders, int minutes) {
        return IntStream.rangeClosed(1, days)
                .mapToObj(day ->
                        Samples.orders(flight, LocalDate.of(2024, 3, day) + "T08:00", Samples.times(orders, minutes)))
                .collect(joining());
    }

    private void run(String orders, Object... options) {
        product.run(Samples.HEADER + orders, "--lead", 0, options).done();
    }

    private String explain(String flight) {
        return product.read("explain", flight).done().out().replaceAll("\\s+", " ");
    }

    private String answer(String booking) {
        JsonNode answer = product.read("lookup", booking.split(" "), "--json").json();
        return answer.get("recommended_minutes") + " " + answer.get("source").asText() + " " + answer.get("samples");
    }
}
