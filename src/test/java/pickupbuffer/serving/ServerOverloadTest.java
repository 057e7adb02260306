package pickupbuffer.serving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.testing.ServerProcess.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.ServerProcess;

/** The real server, with too few descriptors or too little memory for its clients. */
@Timeout(180)
class ServerOverloadTest {
    private static final List<String> SMALL_HEAP = List.of("-Xmx256m");
    private static final String BOOKING = "{\"flight_number\":\"AA1\",\"destination\":\"LAX\"}";
    private static final String LARGEST_BATCH = "[" + (BOOKING + ",").repeat(9_999) + BOOKING + "]";

    private final List<Socket> clients = new ArrayList<>();
    private Product product;

    @BeforeEach
    void publish(@TempDir Path folder) {
        product = new Product(folder);
        product.run(Samples.WORKED, "--min-orders", 4).done();
    }

    @AfterEach
    void closeClients() throws IOException {
        IOUtils.close(clients.toArray(Socket[]::new));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void moreConnectionsThanDescriptorsAreTurnedAwayAndTheServerLives() throws Exception {
        List<String> limited = List.of("sh", "-c", "ulimit -n 1024 && exec \"$@\"", "sh");
        try (ServerProcess server = new ServerProcess(product, limited, List.of())) {
            for (int i = 0; i < 1050; i++) {
                clients.add(server.connect());
            }
            assertThat(statusLine(clients.get(1049))).startsWith("HTTP/1.1 503");

            // The server still has the descriptors to load a date, and serves the connections that it took.
            product.run(Samples.WORKED, "--min-orders", 4, "--as-of", "2024-04-02")
                    .done();
            await(() -> server.log().contains("Serving 2024-04-02"));
            clients.get(0).getOutputStream().write("GET /health HTTP/1.1\r\n\r\n".getBytes(UTF_8));
            assertThat(statusLine(clients.get(0))).startsWith("HTTP/1.1 200");

            closeClients();
            await(() -> server.served().equals("2024-04-02 31"));
            assertThat(server.log()).doesNotContain("Too many open files");
        }
    }

    @Test
    void clientsThatNeverReadTheirBatchesMakeNobodyHang() throws Exception {
        try (ServerProcess server = new ServerProcess(product, List.of(), SMALL_HEAP)) {
            // The operating system takes the first few megabytes of each connection's replies.
            String request = "POST /v1/lookup HTTP/1.1\r\nContent-Length: " + LARGEST_BATCH.length() + "\r\n\r\n";
            for (int i = 0; i < 80; i++) {
                clients.add(server.startUpload(LARGEST_BATCH.length(), LARGEST_BATCH + request + LARGEST_BATCH));
            }
            await(() -> server.call("/metrics", null).body().contains("code=\"503\""));
            assertThat(server.served()).isEqualTo("2024-04-01 31");

            closeClients();
            await(() -> server.call("/v1/lookup", LARGEST_BATCH).statusCode() == 200);
            assertThat(server.log()).doesNotContain("OutOfMemory");
        }
    }

    @Test
    void eachOfAHundredLargeUploadsGetsAReply() throws Exception {
        try (ServerProcess server = new ServerProcess(product, List.of(), SMALL_HEAP)) {
            int length = 4 << 20;
            for (int i = 0; i < 100; i++) {
                clients.add(server.startUpload(length, "[" + " ".repeat(length - 2)));
            }
            assertThat(server.served()).as("small requests go on").isEqualTo("2024-04-01 31");

            Set<String> replies = new HashSet<>();
            for (Socket client : clients) {
                client.getOutputStream().write(']');
                replies.add(statusLine(client));
            }
            assertThat(replies).containsExactlyInAnyOrder("HTTP/1.1 200 OK", "HTTP/1.1 503 Service Unavailable");
            assertThat(server.call("/v1/lookup", LARGEST_BATCH).statusCode()).isEqualTo(200);
        }
    }

    private static String statusLine(Socket client) throws IOException {
        return new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8)).readLine();
    }
}
