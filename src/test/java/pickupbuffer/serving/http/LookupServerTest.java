package pickupbuffer.serving.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.serving.LiveTable;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** The server in this JVM, where a test can cause faults that no request should be able to. */
@Timeout(60)
class LookupServerTest {
    private static final Duration IDLE_TIME = Duration.ofSeconds(3);

    /** The health asks the clock, so this makes a handler throw. */
    private static final class BreakableClock extends Clock {
        volatile boolean broken;

        @Override
        public Instant instant() {
            if (broken) {
                throw new IllegalStateException("Zoltan");
            }
            return Instant.EPOCH;
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return this;
        }
    }

    private final BreakableClock clock = new BreakableClock();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private LookupServer server;

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        Product product = new Product(folder);
        product.run(Samples.WORKED).done();
        OutputFolder output =
                new OutputFolder(new org.apache.hadoop.fs.Path(product.output.toUri()), Product.configuration());
        LiveTable table = new LiveTable(output, Settings.NONE, 2, clock, log::add);
        table.load();
        server = new LookupServer(
                new InetSocketAddress("127.0.0.1", 0),
                new Endpoints(table, new ServerMetrics(table), log::add),
                new ServerLimits(256 << 20, 1000, 2, IDLE_TIME));
    }

    @AfterEach
    void stop() {
        server.stop();
    }

    @Test
    void anExceptionGivesA500ALogLineAndACount() throws IOException {
        clock.broken = true;
        String reply = get("/status");
        clock.broken = false;

        assertThat(reply).startsWith("HTTP/1.1 500").doesNotContain("Zoltan");
        assertThat(log)
                .last()
                .asString()
                .contains("IllegalStateException", "LiveTable.health")
                .doesNotContain("Zoltan");
        assertThat(get("/metrics"))
                .contains("internal_errors_total 1", "requests_total{code=\"500\",path=\"/status\"} 1");
    }

    @Test
    void aConnectionIsIdleFromItsLastActivityAndNotFromItsLastReply() throws Exception {
        try (Socket socket = new Socket("127.0.0.1", server.port())) {
            for (String piece : List.of("GET ", "/hea", "lth ", "HTTP", "/1.1", "\r\n", "\r", "\n")) {
                Thread.sleep(IDLE_TIME.dividedBy(6).toMillis());
                socket.getOutputStream().write(piece.getBytes(UTF_8));
            }
            // This returns only because the server closes the connection once it is idle.
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 200");
        }
        assertThat(ServerLimits.ofThisProcess().idleTime)
                .as("above a load balancer's")
                .hasSeconds(75);
    }

    @Test
    void servingFailsAsSoonAsAnEventLoopEnds() throws Exception {
        server.serveFor(Duration.ofMillis(1));

        server.eventLoops.next().shutdownGracefully(0, 0, TimeUnit.SECONDS).sync();

        assertThatThrownBy(() -> server.serveFor(Duration.ofDays(1)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("died");
    }

    private String get(String path) throws IOException {
        try (Socket socket = new Socket("127.0.0.1", server.port())) {
            socket.getOutputStream().write(("GET " + path + " HTTP/1.0\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
