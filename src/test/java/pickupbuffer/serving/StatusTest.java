package pickupbuffer.serving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

        assertThat(metrics())
                .contains(
                        "pickup_buffer_refused 1",
                        "pickup_buffer_stale 0",
                        "pickup_buffer_findings{check=\"unusable_input\",status=\"REFUSED\"} 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"serving", "settings", "summaries"})
    void itVouchesForWhatALookupNeeds(String dataset) throws IOException {
        product.run(Samples.WORKED).done();
        Path file = avroFiles(product.output.resolve(dataset)).get(0);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 30] ^= 1;
        Files.write(file, bytes);

        product.read("lookup", "AA1", "--to", "LAX").refused(ExitStatus.UNUSABLE_INPUT, "damaged");
        product.read("status", ANY_AGE).refused(ExitStatus.UNUSABLE_INPUT, "damaged");
        assertThat(product.read("status", "--json", ANY_AGE).out()).contains("\"unreadable\"");
        assertThat(metrics()).contains("pickup_buffer_unreadable 1", "pickup_buffer_healthy 0");
    }

    @Test
    void theMetricsArePrintedEvenWithNothingPublished() {
        assertThat(metrics()).contains("pickup_buffer_as_of_timestamp_seconds 0", "pickup_buffer_healthy 0");
    }

    @Test
    void aBackupThatMacOsMadeIsWhole() throws IOException {
        product.run(Samples.WORKED, "--min-orders", 4).done();
        product.run(Samples.HEADER, "--as-of", "2024-03-01");
        for (Path file : avroFiles(product.output)) {
            Files.writeString(file.resolveSibling("._" + file.getFileName()), "Mac OS X attributes");
        }

        product.read("status", ANY_AGE).done();
        assertThat(product.buffers("--complete", "--use", "p25")).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--min-orders=none", "--min-order=4", "-Dmin-order=4", "--overrides=missing.csv"})
    void aRunWithAWrongSettingIsReportedUntilOneSucceeds(String wrong) {
        product.run(Samples.WORKED).done();

        product.run(Samples.WORKED, wrong).refused(ExitStatus.WRONG_SETTING, wrong.replaceAll("^-D|=.*", ""));

        Product.Result status = product.read("status", ANY_AGE);
        status.refused(ExitStatus.UNUSABLE_INPUT, "The last run for 2024-04-01 failed");
        assertThat(status.out()).contains("run_failed", wrong.replaceAll("^-D|=.*", ""));
        product.run(Samples.WORKED).done();
        product.read("status", ANY_AGE).done();
    }

    @Test
    void aMistakeInTheSettingsFileIsRecordedInTheFolderThatItNames() {
        product.run(Samples.WORKED).done();
        Path settings = product.write("daily.properties", "min-order=4\noutput=" + product.output + "\n");

        Product.command("run", "--config", settings).refused(ExitStatus.WRONG_SETTING, "min-order");

        product.read("status", ANY_AGE).refused(ExitStatus.UNUSABLE_INPUT, "failed");
    }

    @Test
    void aRunThatFailsIsReportedButAReaderThatFailsIsNot() throws IOException {
        product.run(Samples.WORKED).done();
        product.read("lookup", "--min-order").refused(ExitStatus.WRONG_SETTING, "--min-order");
        product.read("status", ANY_AGE).done();

        FileUtils.deleteDirectory(product.output.resolve("_work").toFile());
        product.write("out/_work", "a file where the scratch folder belongs");
        product.run(Samples.WORKED, "--as-of", "2024-04-02").refused(ExitStatus.FAILED, "Fix the cause");

        product.read("status", ANY_AGE).refused(ExitStatus.UNUSABLE_INPUT, "The last run for 2024-04-02 failed");
        assertThat(metrics()).contains("pickup_buffer_refused 1");
    }

    @Test
    void onlyAnAttemptAtTheServedDateOrALaterValidOneCounts() {
        product.setTime("2024-04-01T06:00:00Z");
        product.run(Samples.WORKED).done();
        Path badOverrides = product.write("overrides.csv", "airport,minutes\nLAX,500\n");
        for (String date : List.of("2024-03-25", "2072-04-01", "2024-04-10")) {
            product.run(Samples.WORKED, "--as-of", date, "--overrides", badOverrides)
                    .refused(ExitStatus.UNUSABLE_INPUT, "500");
        }
        product.read("status").done();
        product.setTime("2024-04-10T06:00:00Z");
        product.read("status", ANY_AGE).done();

        product.run(Samples.HEADER, "--as-of", "2024-04-02");
        product.read("status", ANY_AGE).refused(ExitStatus.UNUSABLE_INPUT, "2024-04-02 was refused");
    }

    @Test
    void theReportShowsTheSameHealth() {
        product.setTime("2024-04-02T06:00:00Z");
        product.run(Samples.WORKED, "--min-orders", 4).done();
        Path page = product.folder.resolve("report.html");
        product.read("report", "--html", page).done();
        assertThat(page).content().contains("made at 2024-04-02 06:00 UTC").doesNotContain("Not healthy");

        product.run(Samples.HEADER, "--as-of", "2024-04-02");
        product.read("report", "--html", page).done();

        assertThat(page).content().contains("Not healthy", "The last run for 2024-04-02 was refused.");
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
        promtool(
                product.write("empty", ""), "test", "rules", "src/test/resources/pickupbuffer/serving/alerts-test.yml");
    }

    private String metrics() {
        return product.read("status", "--format", "prometheus", ANY_AGE).done().out();
    }

    private static List<Path> avroFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".avro")).toList();
        }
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
