package pickupbuffer.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Explanation;
import pickupbuffer.avro.PeriodTotal;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** On the bundled example, with enough orders demanded that every basis but one occurs. */
class ExplainAndReportTest {
    private static final Path ORDERS = Path.of("example/orders.csv.gz");
    private static final List<Object> RULES = List.of("--min-orders", 110, "--weights", "0.5,0.3,0.2");

    private static Product product;

    @BeforeAll
    static void publish(@TempDir Path folder) {
        product = new Product(folder);
        Path odd =
                product.write("<b>odd/more.csv", Samples.HEADER + "X,<i>TBD,JFK,SFO,,,,,\nX,AA1,JFK,SFO,<u>soon,,,,\n");
        product.run(ORDERS, "--as-of", "2013-04-20", RULES).done();
        product.run(ORDERS, "--orders", odd, "--as-of", "2013-05-01", RULES).done();
    }

    @Test
    void theArithmeticShownGivesThePublishedFigureForEveryFlight() throws IOException {
        OutputFolder output =
                new OutputFolder(new org.apache.hadoop.fs.Path(product.output.toUri()), Product.configuration());
        PublishedDate published = PublishedDate.open(output, Optional.empty());
        List<Buffer> rows = new ArrayList<>();
        published.forEachBuffer(rows::add);
        List<Explanation> explanations = new Explainer(new PublishedLookup(published, Settings.NONE)).explain(rows);

        assertThat(explanations).extracting(shown -> shown.getBasis()).contains("OWN", "SIMILAR", "TOO_FEW_ORDERS");
        assertThat(explanations).zipSatisfy(rows, (shown, row) -> {
            assertThat(shown.getOwnOrders()
                            + shown.getSimilarFlights().stream()
                                    .mapToLong(other -> other.getOrders())
                                    .sum())
                    .isEqualTo(row.getPooledOrders());
            assertThat(shown.getPeriods().stream()
                            .mapToLong(period -> period.getCount() + period.getTooShort() + period.getTooLong())
                            .sum())
                    .isEqualTo(row.getPooledOrders());
            if (row.getBufferSeconds() == null) {
                assertThat(shown.getOrdersLacking()).isEqualTo(110 - row.getPooledOrders());
                return;
            }
            int seconds = weighted(shown, period -> period.getSumSeconds())
                    .divide(weighted(shown, period -> period.getCount()), 0, RoundingMode.FLOOR)
                    .intValue();
            assertThat(List.of(seconds, (seconds + 30) / 60))
                    .containsExactly(row.getBufferSeconds(), row.getBufferMinutes());
            assertThat(shown.getPercentiles())
                    .extracting(line -> line.getMinutes())
                    .containsExactly(row.getP50Minutes(), row.getP80Minutes(), row.getP90Minutes());
            assertThat(shown.getPercentiles())
                    .allSatisfy(line -> assertThat(line.getWeightNeeded())
                            .isGreaterThan(line.getWeightAminuteSooner())
                            .isLessThanOrEqualTo(line.getWeightWithin()));
            assertThat(shown.getReady() == null ? null : shown.getReady().getReadyMinutes())
                    .isEqualTo(row.getReadyMinutes());
        });
    }

    @Test
    void aFlightIsFoundInAnySpellingAndAnUnknownOneIsNamed() {
        JsonNode earlier = product.read("explain", "aa-0179", "--as-of", "2013-04-20", "--json")
                .json();
        assertThat(earlier.at("/routes/0/periods/0/last_day").asText()).isEqualTo("2013-04-19");
        assertThat(product.read("explain", "aa", "179").done().out())
                .contains("AA179 JFK-SFO", "0.5 x ", "ready_minutes", "min-orders=110");
        product.read("explain", "ZZ1").refused(ExitStatus.WRONG_SETTING, "ZZ1 is not among the flights of 2013-05-01");
        product.read("explain", "TBD").refused(ExitStatus.WRONG_SETTING, "flight number");
    }

    @Test
    void thePageNeedsNothingFromOutsideAndEscapesWhatUsersWrote() {
        Path page = product.folder.resolve("report.html");
        product.read("report", "--html", page).done();

        assertThat(page)
                .content()
                .contains("Changes since 2013-04-20", "AA179 JFK-SFO", "&lt;b&gt;odd", "&lt;x&gt;TBD", "&lt;x&gt;soon")
                .doesNotContain("<b>odd", "<x>TBD", "<x>soon", "<link", "<script src", "{{");
    }

    private static BigDecimal weighted(Explanation shown, ToLongFunction<PeriodTotal> figure) {
        return shown.getPeriods().stream()
                .map(period -> period.getWeight().multiply(BigDecimal.valueOf(figure.applyAsLong(period))))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
