package pickupbuffer.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.testing.ServerProcess.AA1;
import static pickupbuffer.testing.ServerProcess.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.ServerProcess;

/** What the real server says of itself on a bad day. */
@Timeout(120)
class ServerHealthTest {
    private Product product;

    @BeforeEach
    void publish(@TempDir Path folder) {
        product = new Product(folder);
        run("2024-04-01").done();
    }

    @Test
    void failingReloadsAreUnhealthyAndDoNotHideARefusal() throws Exception {
        try (ServerProcess server = serve(List.of())) {
            assertThat(server.json("/status").get("healthy").asBoolean()).isTrue();
            Path damaged = product.write("out/buffers/as_of=2024-04-02/buffers.avro", "damaged");
            product.run(Samples.HEADER, "--as-of", "2024-04-03");

            await(() -> problems(server).equals(List.of("unreadable", "refused")));
            assertThat(server.json("/status").get("healthy").asBoolean()).isFalse();
            assertThat(server.call("/metrics", null).body())
                    .contains("pickup_buffer_reload_failing 1", "pickup_buffer_healthy 0");
            assertThat(server.served()).isEqualTo("2024-04-01 31");

            Files.delete(damaged);
            await(() -> problems(server).equals(List.of("refused")));
            assertThat(server.call("/metrics", null).body()).contains("pickup_buffer_reload_failing 0");
        }
    }

    @Test
    void withTheOnlyDateWithdrawnItAnswersNothingUntilOneIsPublished() throws Exception {
        try (ServerProcess server = serve(List.of())) {
            product.read("withdraw", "--as-of", "2024-04-01").done();

            await(() -> server.call("/health", null).statusCode() == 503);
            assertThat(server.call(AA1, null).statusCode()).isEqualTo(503);
            assertThat(problems(server)).containsExactly("nothing_published");

            run("2024-04-02").done();
            await(() -> server.call("/health", null).statusCode() == 200);
            assertThat(server.served()).isEqualTo("2024-04-02 31");
        }
    }

    @Test
    void aWithdrawnDateIsNotServedEvenIfTheOneBeforeIsDamaged() throws Exception {
        run("2024-04-02").done();
        try (ServerProcess server = serve(List.of())) {
            product.write("out/buffers/as_of=2024-04-01/buffers.avro", "damaged");
            product.read("withdraw", "--as-of", "2024-04-02").done();

            await(() -> server.call(AA1, null).statusCode() == 503);
            assertThat(problems(server)).containsExactly("unreadable");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDateThatMayNotBeReadIsAnErrorAndNotAStepBack() throws Exception {
        // Permissions do not bind root, so the server runs as another user of a namespace.
        List<String> unprivileged = List.of("unshare", "--user", "--map-user=54321", "--map-group=54321");
        Assumptions.assumeTrue(
                product.startUnder(unprivileged, List.of("-version")).waitFor() == 0, "user namespaces");
        run("2024-04-02").done();
        Path newest = product.output.resolve("buffers/as_of=2024-04-02");
        try (ServerProcess server = serve(unprivileged)) {
            Files.setPosixFilePermissions(newest, Set.of());

            await(() -> problems(server).equals(List.of("unreadable")));
            assertThat(server.served()).isEqualTo("2024-04-02 31");
            assertThat(server.json("/status").toString()).contains("permissions", "as_of=2024-04-02");
            Object[] lookup = {"lookup", "AA1", "--to", "LAX", "--output", product.output};
            assertThat(product.startUnder(unprivileged, List.of(), lookup).waitFor())
                    .isEqualTo(1);
        } finally {
            Files.setPosixFilePermissions(newest, PosixFilePermissions.fromString("rwx------"));
        }
    }

    @Test
    void overridesFollowTheirFileAndABadEditHoldsNothingUp() throws Exception {
        try (ServerProcess server = serve(List.of(), "--overrides", overrides("50"))) {
            assertThat(server.served()).isEqualTo("2024-04-01 50");
            overrides("55");
            await(() -> server.served().equals("2024-04-01 55"));

            overrides("Zoltan");
            await(() -> problems(server).equals(List.of("bad_overrides")));
            assertThat(server.json("/status") + server.log()).contains("line 2").doesNotContain("Zoltan");
            assertThat(server.call("/metrics", null).body()).contains("pickup_buffer_reload_failing 1");

            run("2024-04-02").done();
            await(() -> server.served().equals("2024-04-02 55"));
            product.read("withdraw", "--as-of", "2024-04-02").done();
            await(() -> server.served().equals("2024-04-01 55"));

            overrides("60");
            await(() -> server.served().equals("2024-04-01 60"));
            assertThat(problems(server)).isEmpty();
        }
    }

    @Test
    void overridesStillApplyWhileTheNewestDateIsDamaged() throws Exception {
        try (ServerProcess server = serve(List.of(), "--overrides", overrides("50"))) {
            product.write("out/buffers/as_of=2024-04-02/buffers.avro", "damaged");
            await(() -> !problems(server).isEmpty());
            overrides("55");

            await(() -> server.served().equals("2024-04-01 55"));
            assertThat(problems(server)).containsExactly("unreadable");
        }
    }

    private Product.Result run(String asOf) {
        return product.run(Samples.WORKED, "--min-orders", 4, "--as-of", asOf);
    }

    private Path overrides(String minutes) {
        return product.write("overrides.csv", "flight_number,minutes\nAA1," + minutes + "\n");
    }

    private ServerProcess serve(List<String> wrapper, Object... options) throws Exception {
        Object[] all = Stream.concat(Stream.of("--max-age", 36_500), Stream.of(options))
                .toArray();
        return new ServerProcess(product, wrapper, List.of(), all);
    }

    private static List<String> problems(ServerProcess server) throws Exception {
        return server.json("/status").get("problems").findValuesAsText("kind");
    }
}
