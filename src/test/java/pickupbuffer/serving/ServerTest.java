package pickupbuffer.serving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pickupbuffer.testing.ServerProcess.AA1;
import static pickupbuffer.testing.ServerProcess.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.File;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;
import pickupbuffer.testing.ServerProcess;

/** Starts the real server, in a process of its own. */
@Timeout(120)
class ServerTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Product product;
    private ServerProcess server;

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        product = new Product(folder);
        product.run(Samples.WORKED, "--min-orders", 4).done();
        server = new ServerProcess(product, List.of(), List.of());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void itAnswersAsTheLookupDoesAndNoBadCellFailsARequest() throws Exception {
        JsonNode one = JSON.readTree(server.call(AA1, null).body());
        JsonNode batch = JSON.readTree(server.call("/v1/lookup", """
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
        assertThat(server.call("/Zoltan", null).statusCode()).isEqualTo(404);
        assertThat(server.call("/v1/lookup", "[{\"flight_number\": Zoltan").body())
                .contains("not valid JSON")
                .doesNotContain("Zoltan");
        String metrics = server.call("/metrics", null).body();
        assertThat(metrics).contains("pickup_buffer_answers_total{source=\"flight\"} 4");
        assertThat(batch + metrics + server.log()).doesNotContain("Zoltan");
        StatusTest.promtool(product.write("metrics", metrics), "check", "metrics");
    }

    @Test
    void keysAreMatchedAsColumnsAreAndOnlyAGetRefusesOthers() throws Exception {
        JsonNode expected = server.json(AA1);
        assertThat(server.json("/v1/lookup?flightNumber=AA1&Airport=LAX&booking_id=7"))
                .isEqualTo(expected);
        HttpResponse<String> unknown = server.call(AA1 + "&use=p25", null);
        assertThat(unknown.statusCode()).isEqualTo(400);
        assertThat(unknown.body()).contains("'use'");

        JsonNode batch = JSON.readTree(server.call("/v1/lookup", """
                [{"Flight-Number": "AA1", "airport": "LAX", "use": "p25"},
                 {"flight": "UA2", "airport": "JFK", "flight_number": "AA1", "destination": "LAX"},
                 {"flight_number": "AA1", "to": "LAX"}]""").body());
        assertThat(List.of(batch.get(0), batch.get(1))).containsOnly(expected);
        assertThat(batch.at("/2/unreadable").asText()).isEqualTo("destination");
        assertThat(batch.at("/2/destination").isNull()).isTrue();
    }

    @Test
    void anOffsetIsReadWhetherOrNotItsPlusWasEscaped() throws Exception {
        for (String offset : List.of("%2B08:00", "+08:00", "+0800", ".250+08", "%20+08:00")) {
            JsonNode answer = server.json(AA1 + "&date=2024-04-03T09:30:00" + offset);
            assertThat(answer.get("date").asText()).as(offset).isEqualTo("2024-04-02");
        }
        assertThat(server.json(AA1 + "&date=2024-04-03+09:30").get("date").asText())
                .isEqualTo("2024-04-03");
    }

    @Test
    void anHttp10ClientIsToldWhetherItsConnectionStaysOpen() throws Exception {
        String replies =
                server.exchange("GET /health HTTP/1.0\r\nConnection: Keep-Alive\r\n\r\nGET /health HTTP/1.0\r\n\r\n");

        assertThat(replies).containsSubsequence(" 200 ", "connection: keep-alive", " 200 ", "connection: close");
    }

    @Test
    void aTargetMayBeInAbsoluteForm() throws Exception {
        assertThat(server.exchange("GET http://buffers.example:8080" + AA1 + " HTTP/1.1\r\nConnection: close\r\n\r\n"))
                .startsWith("HTTP/1.1 200")
                .contains("\"source\":\"flight\"");
    }

    @Test
    void onlyABodyThatFitsIsAskedToContinue() throws Exception {
        String start = "POST /v1/lookup HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: ";

        assertThat(server.exchange(start + (5 << 20) + "\r\n\r\n"))
                .startsWith("HTTP/1.1 413")
                .contains("connection: close");
        assertThat(server.exchange(start + "2\r\nConnection: close\r\n\r\n[]"))
                .startsWith("HTTP/1.1 100")
                .contains("HTTP/1.1 200");
    }

    @Test
    void everyResponseOfTheOpenApiFileIsGivenAsItIsDescribed() throws Exception {
        product.run(Samples.WORKED, "--as-of", "2024-04-02");
        await(() -> server.call("/status", null).body().contains("fewer_buffers"));
        JsonNode spec = new YAMLMapper().readTree(new File("docs/openapi.yaml"));
        List<HttpResponse<String>> responses = new ArrayList<>();
        for (String path : List.of(
                AA1, "/v1/lookup?flight_number=AA1", AA1 + "x".repeat(5000), "/health", "/status", "/metrics")) {
            responses.add(server.call(path, null));
        }
        for (String body : List.of(
                "[{}]",
                "{}",
                "[1]",
                "[{\"a\":" + "[".repeat(30) + "]".repeat(30) + "}]",
                "[" + "{},".repeat(10_000) + "{}]",
                " ".repeat(5 << 20))) {
            responses.add(server.call("/v1/lookup", body));
        }
        product.read("withdraw", "--as-of", Product.AS_OF).done();
        await(() -> server.call("/health", null).statusCode() != 200);
        responses.addAll(
                List.of(server.call(AA1, null), server.call("/v1/lookup", "[]"), server.call("/health", null)));
        responses.add(server.call("/status", null));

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
                .containsExactly(200, 400, 400, 200, 200, 200, 200, 400, 400, 400, 413, 413, 503, 503, 503, 200);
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
                        seen.add(server.served());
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
        await(() -> server.served().equals("2024-04-01 31"));
        product.write("out/buffers/as_of=2024-04-03/buffers.avro", "damaged");
        await(() -> server.log().contains("damaged or cut short"));
        FileUtils.deleteDirectory(product.output.toFile());
        await(() -> server.log().contains("Nothing is published"));
        running.set(false);
        for (Future<?> each : load) {
            each.get();
        }
        threads.shutdown();

        assertThat(seen).containsExactlyInAnyOrder("2024-04-01 31", "2024-04-02 36", "2024-04-02 41");
        assertThat(server.served()).isEqualTo("2024-04-01 31");
        assertThat(server.call("/metrics", null).body()).containsPattern("pickup_buffer_reload_failures_total [1-9]");
    }

    @Test
    void slowClientsStarveNobodyAndSigtermLetsThemFinish() throws Exception {
        List<Socket> slow = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            slow.add(server.startUpload(2, "["));
        }
        assertThat(server.served()).isEqualTo("2024-04-01 31");

        server.process.destroy();
        await(() -> {
            try {
                server.connect().close();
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
        assertThat(server.process.waitFor()).isEqualTo(128 + 15);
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
}
