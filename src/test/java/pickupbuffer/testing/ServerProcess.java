package pickupbuffer.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;

/** The real server, in a process of its own, on a product's output folder. It refreshes every second. */
public final class ServerProcess implements AutoCloseable {
    public static final String AA1 = "/v1/lookup?flight_number=aa+01&destination=KLAX";

    public final Process process;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Product product;
    private final URI base;

    public ServerProcess(Product product, List<String> wrapper, List<String> jvmOptions, Object... options)
            throws Exception {
        this.product = product;
        List<Object> args = new ArrayList<>(List.of("serve", "--output", product.output, "--port", 0, "--refresh", 1));
        args.addAll(List.of(options));
        process = product.startUnder(wrapper, jvmOptions, args.toArray());
        await(() -> log().contains("Listening") || !process.isAlive());
        assertThat(log()).contains("http://127.0.0.1:");
        base = URI.create(StringUtils.substringBetween(log(), "Listening on ", "\n"));
    }

    /** The test's timeout ends the wait if the condition never holds. */
    public static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(50);
        }
    }

    /** A GET if there is no body. */
    public HttpResponse<String> call(String path, String body) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(base.resolve(path));
        return client.send(
                (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(body))).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    public JsonNode json(String path) throws IOException, InterruptedException {
        return new ObjectMapper().readTree(call(path, null).body());
    }

    /** The date and the minutes of AA1's answer. */
    public String served() throws IOException, InterruptedException {
        JsonNode answer = json(AA1);
        return answer.path("as_of").asText() + " " + answer.get("recommended_minutes");
    }

    public Socket connect() throws IOException {
        Socket socket = new Socket();
        // A small window, so that a reply which is not read stays in the server.
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(base.getHost(), base.getPort()));
        socket.setSoTimeout(20_000);
        return socket;
    }

    /** Sends the text, and gives all that comes back until the server closes its side. */
    public String exchange(String requests) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write(requests.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    /** Begins a batch that has this length, with as much of its body as is given. */
    public Socket startUpload(int length, String start) throws IOException {
        Socket socket = connect();
        socket.getOutputStream()
                .write(("POST /v1/lookup HTTP/1.1\r\nContent-Length: " + length + "\r\n\r\n" + start).getBytes(UTF_8));
        return socket;
    }

    public String log() throws IOException {
        return Files.readString(product.folder.resolve("log"));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
