package pickupbuffer.serving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.File;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/** Starts the real server, in a process of its own. */
@Timeout(120)
class ServerTest {
    private static final String AA1 = "/v1/lookup?flight_number=aa+01&destination=KLAX";
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private Product product;
    private Process server;
    private URI base;

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        product = new Product(folder);
        product.run(Samples.WORKED, "--min-orders", 4).done();
        server = product.start(List.of(), "serve", "--output", product.output, "--port", 0, "--refresh", 1);
        await(() -> log().contains("Listening") || !server.isAlive());
        assertThat(log()).contains("http://127.0.0.1:");
        base = URI.create(StringUtils.substringBetween(log(), "Listening on ", "\n"));
    }

    @AfterEach
    void stop() throws InterruptedException {
        server.destroyForcibly().waitFor();
    }

    @Test
    void itAnswersAsTheLookupDoesAndNoBadCellFailsARequest() throws Exception {
        JsonNode one = JSON.readTree(call(AA1, null).body());
        JsonNode batch = JSON.readTree(call("/v1/lookup", """
                [{"flight_number": "AA1", "destination": "LAX", "passenger": {"name": "Zoltan"}},
                 {"flight_number": "Zoltan", "destination": "LAX", "origin": null},
                 {"flight_number": "AA1", "destination": ["Zoltan"]},
                 {"flight_number": "AA1", "destination": "LAX", "date": "4/5/2024"},
                 {"flight_number": "AA1", "destination": "LAX", "date": 1712455200}]""").body());

        assertThat(one)
                .isEqualTo(
                        product.read("lookup", "AA1", "--to", "LAX", "--json").json())
                .isEqualTo(batch.get(0));
        assertThat(batch.findValuesAsText("unreadable"))
                .containsExactly("null", "flight_number", "destination", "date", "null");
        assertThat(batch.findValuesAsText("source"))
                .containsExactly("flight", "airport", "default", "flight", "flight");
        assertThat(batch.at("/4/date").asText()).isEqualTo("2024-04-06");
        assertThat(call("/Zoltan", null).statusCode()).isEqualTo(404);
        assertThat(call("/v1/lookup", "[{\"flight_number\": Zoltan").body())
                .contains("not valid JSON")
                .doesNotContain("Zoltan");
        String metrics = call("/metrics", null).body();
        assertThat(metrics).contains("pickup_buffer_answers_total{source=\"flight\"} 4");
        assertThat(batch + metrics + log()).doesNotContain("Zoltan");
        StatusTest.promtool(product.write("metrics", metrics), "check", "metrics");
    }

    @Test
    void everyResponseOfTheOpenApiFileIsGivenAsItIsDescribed() throws Exception {
        product.run(Samples.WORKED, "--as-of", "2024-04-02");
        await(() -> call("/status", null).body().contains("fewer_buffers"));
        JsonNode spec = new YAMLMapper().readTree(new File("docs/openapi.yaml"));
        List<HttpResponse<String>> responses = new ArrayList<>();
        for (String path : List.of(
                AA1, "/v1/lookup?flight_number=AA1", AA1 + "x".repeat(5000), "/health", "/status", "/metrics")) {
            responses.add(call(path, null));
        }
        for (String body : List.of(
                "[{}]",
                "{}",
                "[1]",
                "[{\"a\":" + "[".repeat(30) + "]".repeat(30) + "}]",
                "[" + "{},".repeat(10_000) + "{}]",
                " ".repeat(5 << 20))) {
            responses.add(call("/v1/lookup", body));
        }
        responses.add(whileLargeUploadsHang());

        Set<String> given = new HashSet<>();
        for (HttpResponse<String> response : responses) {
            String operation = "/paths/" + response.uri().getPath().replace("/", "~1") + "/"
                    + response.request().method().toLowerCase(Locale.ROOT);
            JsonNode content = spec.requiredAt(operation + "/responses/" + response.statusCode() + "/content");
            String type = content.fieldNames().next();
            assertThat(response.headers().firstValue("content-type").orElseThrow())
                    .startsWith(type);
            if (type.endsWith("json")) {
                assertMatches(JSON.readTree(response.body()), content.get(type).get("schema"), spec);
            }
            given.add(operation + response.statusCode());
        }
        assertThat(responses)
                .extracting(HttpResponse::statusCode)
                .containsExactly(200, 400, 400, 200, 200, 200, 200, 400, 400, 400, 413, 413, 503);
        assertThat(given)
                .hasSize(spec.get("paths").findValues("responses").stream()
                        .mapToInt(JsonNode::size)
                        .sum());
    }

    @Test
    void noRequestFailsWhileDatesArePublishedWithdrawnAndDamaged() throws Exception {
        AtomicBoolean running = new AtomicBoolean(true);
        Set<String> seen = ConcurrentHashMap.newKeySet();
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Future<?>> load = IntStream.range(0, 2)
                .<Future<?>>mapToObj(thread -> threads.submit(() -> {
                    while (running.get()) {
                        seen.add(served());
                    }
                    return null;
                }))
                .toList();

        await(() -> seen.contains("2024-04-01 31"));
        product.run(Samples.WORKED, "--min-orders", 4, "--as-of", "2024-04-02", "--lead", 5)
                .done();
        await(() -> seen.contains("2024-04-02 36"));
        product.run(Samples.WORKED, "--min-orders", 4, "--as-of", "2024-04-02", "--lead", 0)
                .done();
        await(() -> seen.contains("2024-04-02 41"));
        product.read("withdraw", "--as-of", "2024-04-02").done();
        await(() -> served().equals("2024-04-01 31"));
        product.write("out/buffers/as_of=2024-04-03/buffers.avro", "damaged");
        await(() -> log().contains("damaged or cut short"));
        FileUtils.deleteDirectory(product.output.toFile());
        await(() -> log().contains("Nothing is published"));
        running.set(false);
        for (Future<?> each : load) {
            each.get();
        }
        threads.shutdown();

        assertThat(seen).containsExactlyInAnyOrder("2024-04-01 31", "2024-04-02 36", "2024-04-02 41");
        assertThat(served()).isEqualTo("2024-04-01 31");
        assertThat(call("/metrics", null).body()).containsPattern("pickup_buffer_reload_failures_total [1-9]");
    }

    @Test
    void slowClientsStarveNobodyAndSigtermLetsThemFinish() throws Exception {
        List<Socket> slow = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            slow.add(startUpload(2, "["));
        }
        assertThat(served()).isEqualTo("2024-04-01 31");

        server.destroy();
        await(() -> {
            try {
                new Socket(base.getHost(), base.getPort()).close();
                return false;
            } catch (IOException refused) {
                return true;
            }
        });
        for (Socket socket : slow) {
            try (socket) {
                socket.getOutputStream().write(']');
                assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                        .startsWith("HTTP/1.1 200")
                        .endsWith("[]");
            }
        }
        assertThat(server.waitFor()).isEqualTo(128 + 15);
    }

    private HttpResponse<String> whileLargeUploadsHang() throws Exception {
        List<Socket> hanging = new ArrayList<>();
        for (int i = 0; i < 32; i++) {
            hanging.add(startUpload(4 << 20, " ".repeat((4 << 20) - 1)));
        }
        AtomicReference<HttpResponse<String>> last = new AtomicReference<>();
        await(() -> {
            // A probe that overlaps the last upload can get that upload refused, which frees its room.
            hanging.add(startUpload(4 << 20, " ".repeat((4 << 20) - 1)));
            last.set(call("/v1/lookup", " ".repeat(1 << 20) + "[]"));
            return last.get().statusCode() != 200;
        });
        assertThat(served()).as("small requests go on").isEqualTo("2024-04-01 31");
        IOUtils.close(hanging.toArray(Socket[]::new));
        return last.get();
    }

    private Socket startUpload(int length, String start) throws IOException {
        Socket socket = new Socket(base.getHost(), base.getPort());
        socket.getOutputStream()
                .write(("POST /v1/lookup HTTP/1.1\r\nContent-Length: " + length + "\r\n\r\n" + start).getBytes(UTF_8));
        return socket;
    }

    private static void assertMatches(JsonNode value, JsonNode declared, JsonNode spec) {
        JsonNode schema =
                declared.has("$ref") ? spec.at(declared.get("$ref").asText().substring(1)) : declared;
        assertThat(schema.get("type").toString())
                .as("%s", value)
                .contains(value.isInt() ? "integer" : value.getNodeType().name().toLowerCase(Locale.ROOT));
        if (schema.has("enum")) {
            assertThat(schema.get("enum")).contains(value);
        }
        if (value.isObject()) {
            assertThat(value.fieldNames())
                    .toIterable()
                    .containsExactlyElementsOf(schema.get("properties").properties().stream()
                            .map(Map.Entry::getKey)
                            .toList());
            value.properties()
                    .forEach(field -> assertMatches(
                            field.getValue(), schema.get("properties").get(field.getKey()), spec));
        } else {
            value.forEach(item -> assertMatches(item, schema.get("items"), spec));
        }
    }

    private String served() throws Exception {
        JsonNode answer = JSON.readTree(call(AA1, null).body());
        return answer.get("as_of").asText() + " " + answer.get("recommended_minutes");
    }

    /** A GET if there is no body. */
    private HttpResponse<String> call(String path, String body) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(base.resolve(path));
        return client.send(
                (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(body))).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private String log() throws IOException {
        return Files.readString(product.folder.resolve("log"));
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(50);
        }
    }
}
