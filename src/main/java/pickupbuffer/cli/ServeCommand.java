package pickupbuffer.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import pickupbuffer.common.io.AtExit;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.serving.http.Endpoints;
import pickupbuffer.serving.http.LiveTable;
import pickupbuffer.serving.http.LookupServer;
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
        LiveTable table = new LiveTable(output(), settings, clock, console::note);
        LookupServer server = new LookupServer(address, new Endpoints(table));
        try (AtExit stop = new AtExit(AtExit.Stage.STOP_WORK, server::stop)) {
            console.note("Listening on http://" + settings.get(HOST) + ":" + server.port());
            while (true) {
                TimeUnit.SECONDS.sleep(refreshSeconds);
                table.refresh();
            }
        }
    }
}
