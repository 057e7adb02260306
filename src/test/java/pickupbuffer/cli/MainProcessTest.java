package pickupbuffer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a scheduler sees of the real process: its exit status, and each of its two streams. */
class MainProcessTest {
    private static final String ORDERS = """
            order_id,flight_number,origin,destination,scheduled_landing,actual_landing,pickup_time
            B1,AA1,JFK,LAX,2024-03-20 12:00:00,2024-03-20 12:25:00,2024-03-20 12:55:00
            B2,AA1,JFK,LAX,2024-03-21 12:00:00,2024-03-21 12:25:00,2024-03-21 13:05:00
            """;

    private record Ended(int status, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        }
    }

    @TempDir
    Path folder;

    @Test
    void aRunThatPublishesExitsWithZeroAndPrintsItsSummary() throws Exception {
        Ended run = runOn(ORDERS, "out");

        assertThat(run.status).as(run.err).isZero();
        assertThat(run.json().path("as_of").asText()).isEqualTo("2024-04-01");
        assertThat(run.err).contains("Published");
    }

    @Test
    void aRefusedRunStillPrintsItsSummary() throws Exception {
        String unknownAirport = "B3,AA1,JFK,QQQ,2024-03-22 12:00:00,2024-03-22 12:25:00,2024-03-22 13:05:00\n";

        Ended run = runOn(ORDERS + unknownAirport, "out");

        assertThat(run.status).as(run.err).isEqualTo(3);
        assertThat(run.err).contains("rejected").doesNotContain("\tat ");
        assertThat(run.json().path("as_of").asText()).isEqualTo("2024-04-01");
    }

    @Test
    void aWrongOptionIsExplainedOnStandardErrorAlone() throws Exception {
        Ended run = launch("run", "--min-order", "2");

        assertThat(run.status).as(run.err).isEqualTo(2);
        assertThat(run.out).isEmpty();
        assertThat(run.err).contains("--min-orders").doesNotContain("\tat ");
    }

    @Test
    void anOutputFolderThatCannotBeMadeIsAFailure() throws Exception {
        Files.writeString(folder.resolve("a-file"), "");

        Ended run = runOn(ORDERS, "a-file/out");

        assertThat(run.status).as(run.err).isEqualTo(1);
        assertThat(run.out).isEmpty();
        assertThat(run.err).contains("Fix the cause and run again").doesNotContain("\tat ");
    }

    private Ended runOn(String orders, String output) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("orders.csv"), orders);
        return launch(
                "run", "--json", "--as-of=2024-04-01", "--min-orders=2", "--orders=orders.csv", "--output=" + output);
    }

    private Ended launch(String... args) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        line.addAll(List.of(args));
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        Process process = new ProcessBuilder(line)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("ended in time").isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Ended(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
