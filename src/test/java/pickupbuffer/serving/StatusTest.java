package pickupbuffer.serving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class StatusTest {
    private static final List<Object> ANY_AGE = List.of("--max-age", 36_500);

    private Product product;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        product = new Product(folder);
    }

    @Test
    void aDateIsStaleAfterTwoDays() {
        product.setTime("2024-04-03T23:59:00Z");
        LocalDate today = LocalDate.parse("2024-04-03");
        String orders = Samples.HEADER + Samples.orders("AA1,JFK,LAX", today.minusDays(5) + "T12:00", 30);
        product.read("status").refused(ExitStatus.UNUSABLE_INPUT, "Nothing is published");

        product.run(orders, "--as-of", today.minusDays(3)).done();
        product.read("status").refused(ExitStatus.UNUSABLE_INPUT, "stale");
        product.run(orders, "--as-of", today.minusDays(2)).done();

        assertThat(product.read("status").done().out())
                .contains(today.minusDays(2).toString(), "WARNED no_buffers");
    }

    @Test
    void aRefusalIsReportedUntilItsDateIsPublished() throws IOException {
        product.run(Samples.WORKED, "--as-of", "2024-03-31", "--min-orders", 4).done();
        Product.Result refused = product.run(Samples.WORKED);

        JsonNode summary = new ObjectMapper().readTree(refused.out());
        assertThat(summary.get("published").isNull()).isTrue();
        assertThat(summary.at("/rows/used").asInt()).isEqualTo(7);
        assertThat(summary.get("findings").findValuesAsText("check")).contains("fewer_buffers", "stale_orders");
        product.run(Samples.WORKED, "--as-of", "2024-03-25").done();
        Product.Result status = product.read("status", ANY_AGE);
        status.refused(ExitStatus.UNUSABLE_INPUT, "refused");
        assertThat(status.out()).contains("2024-03-31", "2024-04-01", "REFUSED fewer_buffers");

        product.run(Samples.WORKED, "--min-orders", 4).done();
        assertThat(product.read("status", "--json", ANY_AGE)
                        .json()
                        .get("healthy")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void inputThatCannotBeReadIsARefusalToo() {
        product.run(Samples.WORKED).done();
        product.run(Samples.WORKED, "--overrides", product.write("overrides.csv", "airport,minutes\nLAX,500\n"));

        assertThat(product.read("status", "--format", "prometheus", ANY_AGE).out())
                .contains(
                        "pickup_buffer_refused 1",
                        "pickup_buffer_stale 0",
                        "pickup_buffer_findings{check=\"unusable_input\",status=\"REFUSED\"} 1");
    }

    @Test
    void promtoolAcceptsTheMetricsAndTheAlerts() throws Exception {
        product.run(Samples.WORKED).done();

        promtool(
                product.write(
                        "metrics",
                        product.read("status", "--format", "prometheus").out()),
                "check",
                "metrics");
        promtool(product.write("empty", ""), "check", "rules", "config/alerts.yml");
    }

    static void promtool(Path input, String... args) throws Exception {
        List<String> command =
                Stream.concat(Stream.of("promtool"), Stream.of(args)).toList();
        Process check;
        try {
            check = new ProcessBuilder(command)
                    .redirectInput(input.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            System.err.println("SKIPPED: promtool is not on the PATH.");
            check = Assumptions.abort("promtool is not on the PATH");
        }
        String said = new String(check.getInputStream().readAllBytes(), UTF_8);
        assertThat(check.waitFor()).as(said).isZero();
    }
}
