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
import pickupbuffer.analysis.explain.Arithmetic;
import pickupbuffer.analysis.explain.Explainer;
import pickupbuffer.analysis.explain.Explanation;
import pickupbuffer.analysis.explain.PeriodTotal;
import pickupbuffer.analysis.explain.PoolExplanation;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Figures;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.Statistic;
import pickupbuffer.serving.ServedDate;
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
        List<FlightBuffer> rows = new ArrayList<>();
        published.buffers().forEach(rows::add);

        List<Explanation> explanations = new Explainer(new ServedDate(published, Settings.NONE)).explain(rows);

        assertThat(explanations)
                .extracting(shown -> shown.own.buffer.basis)
                .contains(Basis.OWN, Basis.SIMILAR, Basis.TOO_FEW_ORDERS);
        assertThat(explanations).zipSatisfy(rows, (explanation, row) -> {
            PoolExplanation shown = explanation.own;
            assertThat(row.ownOrders
                            + shown.similarFlights.stream()
                                    .mapToLong(other -> other.orders)
                                    .sum())
                    .isEqualTo(row.poolSize.orders);
            assertThat(shown.periods.stream()
                            .mapToLong(period -> period.used + period.tooShort + period.tooLong)
                            .sum())
                    .isEqualTo(row.poolSize.orders);
            if (row.hasBuffer()) {
                assertGives(shown, row.figures.get());
            } else {
                assertThat(shown.ordersLacking).isEqualTo(110 - row.poolSize.orders);
            }
        });
    }

    private static void assertGives(PoolExplanation shown, Figures published) {
        int seconds = weighted(shown, period -> period.sumSeconds)
                .divide(weighted(shown, period -> period.used), 0, RoundingMode.FLOOR)
                .intValue();
        assertThat(List.of(seconds, (seconds + 30) / 60))
                .containsExactly(published.bufferSeconds, published.bufferMinutes());
        Arithmetic arithmetic = shown.arithmetic.orElseThrow();
        assertThat(arithmetic.percentiles).hasSize(3).allSatisfy(step -> {
            assertThat(step.minutes).isEqualTo(published.pickupMinutes(Statistic.percentile(step.percent)));
            assertThat(step.weightNeeded)
                    .isGreaterThan(step.weightAMinuteSooner)
                    .isLessThanOrEqualTo(step.weightWithin);
        });
        assertThat(arithmetic.figures.readyMinutes(Statistic.MEAN)).isEqualTo(published.readyMinutes(Statistic.MEAN));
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

    private static BigDecimal weighted(PoolExplanation shown, ToLongFunction<PeriodTotal> figure) {
        return shown.periods.stream()
                .map(period -> period.weight.multiply(BigDecimal.valueOf(figure.applyAsLong(period))))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
