package pickupbuffer.serving.http;

import io.prometheus.metrics.core.metrics.Counter;
import pickupbuffer.serving.Health;
import pickupbuffer.serving.HealthMetrics;
import pickupbuffer.serving.LiveTable;
import pickupbuffer.serving.Problem;

/** The health's gauges, and what only a server can count. */
public final class ServerMetrics {
    private final LiveTable table;
    private final HealthMetrics gauges;
    private final Counter failedReloads;

    final Counter requests;
    final Counter answers;
    final Counter errors;

    public ServerMetrics(LiveTable table) {
        this.table = table;
        gauges = new HealthMetrics(table::health);
        gauges.addFlag(
                "reload_failing",
                "1 if the last refresh could not read the folder or the overrides.",
                ServerMetrics::isFailing);
        failedReloads = counter("reload_failures_total", "Refreshes that could not read the folder or the overrides.");
        requests = counter("requests_total", "Requests, by path and status code.", "path", "code");
        answers = counter("answers_total", "Bookings answered, by the source of the figure.", "source");
        errors = counter("internal_errors_total", "Exceptions while a request was being handled.");
    }

    /** Called after each refresh of the table. */
    public void countRefresh() {
        if (isFailing(table.health())) {
            failedReloads.inc();
        }
    }

    byte[] text() {
        return gauges.text();
    }

    private static boolean isFailing(Health health) {
        return health.has(Problem.Kind.UNREADABLE) || health.has(Problem.Kind.BAD_OVERRIDES);
    }

    private Counter counter(String name, String help, String... labels) {
        return Counter.builder()
                .name(HealthMetrics.PREFIX + name)
                .help(help)
                .labelNames(labels)
                .withoutExemplars()
                .register(gauges.registry);
    }
}
