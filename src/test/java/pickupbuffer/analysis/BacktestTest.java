package pickupbuffer.analysis;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class BacktestTest {
    private static final String HISTORY = Samples.HEADER
            + Samples.orders("AA1,JFK,LAX", "2024-03-20T12:00", 30, 30)
            + Samples.orders("AA1,JFK,LAX", "2024-01-20T12:00", 70, 70)
            + Samples.orders("UA2,EWR,LAX", "2024-03-20T12:00", 19, 19);

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @Test
    void everyMethodIsScoredOnTheSameUsedOrders() {
        String later = Samples.orders("AA1,JFK,LAX", "2024-04-01T12:00", 34, 500)
                + Samples.orders("DL3,BOS,LAX", "2024-04-14T12:00", 35)
                + Samples.orders("AA1,JFK,LAX", "2024-04-15T12:00", 99);

        JsonNode result = backtest(
                        HISTORY + later, "--baseline", product.write("table.csv", "airport,minutes\nLAX,34\n"))
                .json();

        // AA1 has 40 minutes and a median of 30. The airport, which DL3 gets, has 31 and 30.
        assertThat(result.get("orders").asInt()).isEqualTo(2);
        assertThat(Stream.of("lookup", "median", "airport", "baseline")
                        .map(method -> result.at("/methods/" + method + "/mean_absolute_error_minutes")
                                .asDouble()))
                .containsExactly(5.0, 4.5, 3.5, 0.5);
        assertThat(Stream.of(
                                "mean_minutes_early",
                                "mean_minutes_late",
                                "share_within",
                                "by_source/airport/orders",
                                "by_airport/LAX/orders")
                        .map(figure -> result.at("/methods/lookup/" + figure).asDouble()))
                .containsExactly(2.0, 3.0, 0.5, 1.0, 2.0);
        assertThat(result.get("verdict").asText())
                .contains("no clear difference between our lookup and your table", "from 2 days");
        // The days differ by 6 and 3, so the standard error is 1.5. With two days, Student's t is Cauchy's.
        assertThat(result.at("/comparisons/baseline/high_minutes").asDouble())
                .isCloseTo(4.5 + Math.tan(0.475 * Math.PI) * 1.5, within(1e-6));
        assertThat(product.folder.toFile().list()).containsExactlyInAnyOrder("orders.csv", "table.csv");
    }

    @Test
    void eachDateIsScoredWithWhatARunOfThatDateWouldServe() {
        String later = LocalDate.parse(Product.AS_OF)
                .datesUntil(LocalDate.parse("2024-04-07"))
                .map(day -> Samples.orders("AA1,JFK,LAX", day + "T12:00", 100))
                .collect(joining());
        int errors = 0;
        for (String date : List.of("2024-04-01", "2024-04-03", "2024-04-05")) {
            product.run(HISTORY + later, "--as-of", date, "--min-orders", 2, "--lead", 0)
                    .done();
            errors += 100
                    - product.read("lookup", "AA1", "--to", "LAX", "--json")
                            .json()
                            .get("recommended_minutes")
                            .asInt();
        }

        Product.Result result = backtest(HISTORY + later, "--dates", 3, "--days", 2);

        assertThat(result.json().at("/methods/lookup/cost_minutes").asDouble()).isCloseTo(errors / 3.0, within(1e-9));
        assertThat(result.json().get("verdict").asText())
                .contains("Our lookup is closer to the recorded pickups than one figure per airport", "from 6 days");
        assertThat(result.err()).containsOnlyOnce("orders ");
    }

    @Test
    void aPercentileIsJudgedByItsOwnCostAndAnOverrideHelpsNoMethod() {
        String later = LocalDate.parse(Product.AS_OF)
                .datesUntil(LocalDate.parse("2024-04-05"))
                .map(day -> Samples.orders("AA1,JFK,LAX", day + "T12:00", 30, 30, 70))
                .collect(joining());
        Path table = product.write("table.csv", "airport,minutes\nLAX,30\n");

        JsonNode late =
                backtest(HISTORY + later, "--baseline", table, "--use", "p90").json();
        assertThat(late.at("/methods/lookup/cost_minutes").asDouble()).isCloseTo(0.1 * 80 / 3, within(1e-9));
        assertThat(late.at("/methods/baseline/cost_minutes").asDouble()).isCloseTo(0.9 * 40 / 3, within(1e-9));
        assertThat(late.get("verdict").asText())
                .contains("closer to the recorded pickups than your table: our pinball loss at p90");
        assertThat(backtest(HISTORY + later, "--baseline", table)
                        .json()
                        .get("verdict")
                        .asText())
                .contains("Your table is closer to the recorded pickups than our lookup");

        JsonNode overridden = backtest(
                        HISTORY + later,
                        "--baseline",
                        table,
                        "--overrides",
                        product.write("own.csv", "flight,minutes\nAA1,33\n"))
                .json();
        assertThat(overridden.get("methods"))
                .extracting(method -> method.get("cost_minutes").asDouble())
                .containsOnly(43 / 3.0);
    }

    @Test
    void theBestCombinationIsChosenOnTheFirstHalfAndScoredOnTheSecond() {
        String later = Samples.orders("AA1,JFK,LAX", "2024-04-07T12:00", 50)
                + Samples.orders("AA1,JFK,LAX", "2024-04-08T12:00", 30);
        Path config = product.folder.resolve("best.properties");

        Product.Result result = backtest(
                HISTORY + later,
                "--weights",
                "1",
                "--weights",
                "1,1,1",
                "--weights",
                "3,2,1",
                "--similar-hours",
                "1,2",
                "--save-config",
                config);

        assertThat(result.json().findValues("first_half_error_minutes"))
                .extracting(JsonNode::asDouble)
                .containsExactly(0.0, 0.0, 10.0, 10.0, 20.0, 20.0);
        assertThat(result.json()
                        .at("/methods/lookup/mean_absolute_error_minutes")
                        .asDouble())
                .isEqualTo(20);
        assertThat(result.err()).containsOnlyOnce("durations");
        product.run(HISTORY, "--config", config).done();
        assertThat(product.buffers().get(0)).startsWith("AA1,JFK,LAX,12:00,OWN,50,");
    }

    @Test
    void itScoresFiguresOfPickupsEvenWhereReadyFiguresAreServedAndClaimsNothingOfWaits() {
        List<Object> example = List.of("backtest", "--orders", "example/orders.csv.gz", "--as-of", "2013-05-01");

        String text = Product.command(example).done().out();

        assertThat(text).isEqualTo(Product.command(example, "--no-ready").done().out());
        assertThat(text.replaceAll("\\s+", " "))
                .contains("read the waits")
                .doesNotContain("beats", "waited", "waiting", "equal weights", "By airport");
        assertThat(Product.command(example, "--verbose").done().out()).contains("By airport", "SFO");
    }

    @Test
    void withNothingToScoreOrABadBaselineItSaysSo() {
        backtest(HISTORY).refused(ExitStatus.UNUSABLE_INPUT, "2024-04-01 to 2024-04-14", "earlier --as-of");
        backtest(HISTORY, "--baseline", product.write("table.csv", "airport,minutes\nLAX,-3\n"))
                .refused(ExitStatus.UNUSABLE_INPUT, "table.csv, line 2");
    }

    private Product.Result backtest(String orders, Object... options) {
        return Product.command(
                "backtest",
                "--orders",
                product.write("orders.csv", orders),
                "--as-of",
                Product.AS_OF,
                "--min-orders",
                2,
                "--json",
                options);
    }
}
