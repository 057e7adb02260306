package pickupbuffer.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import pickupbuffer.common.io.AtExit;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.serving.Health;
import pickupbuffer.serving.LiveTable;
import pickupbuffer.serving.http.Endpoints;
import pickupbuffer.serving.http.LookupServer;
import pickupbuffer.serving.http.ServerLimits;
import pickupbuffer.serving.http.ServerMetrics;
import picocli.CommandLine.Command;

/** Answers bookings over HTTP, from the latest date. */
@Command(name = "serve")
final class ServeCommand extends BaseCommand {
    static final Setting<String> HOST = Setting.withDefault("host", "ADDRESS", Values::text, "127.0.0.1");
    static final Setting<Integer> PORT = Setting.withDefault("port", "N", Values.whole(0, 65_535), "8080");
    static final Setting<Integer> REFRESH = Setting.withDefault("refresh", "SECONDS", Values.whole(1, 86_400), "60");

    @Override
    @SuppressWarnings("try") // The resource only has to be closed.
    void execute() throws IOException, InterruptedException {
        InetSocketAddress address = new InetSocketAddress(settings.get(HOST), settings.get(PORT));
        int refreshSeconds = settings.get(REFRESH);
        LiveTable table = new LiveTable(output(), settings, settings.get(Health.MAX_AGE), clock, console::note);
        table.load();
        ServerMetrics metrics = new ServerMetrics(table);
        Endpoints endpoints = new Endpoints(table, metrics, console::note);
        LookupServer server = new LookupServer(address, endpoints, ServerLimits.ofThisProcess());
        try (AtExit stop = new AtExit(AtExit.Stage.STOP_WORK, server::stop)) {
            console.note("Listening on http://" + settings.get(HOST) + ":" + server.port());
            while (true) {
                server.serveFor(Duration.ofSeconds(refreshSeconds));
                table.refresh();
                metrics.countRefresh();
            }
        }
    }
}
