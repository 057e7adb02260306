package pickupbuffer.serving;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import pickupbuffer.rules.Times;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.NetworkWait;
import pickupbuffer.summary.RunSummary;

/** The health as Prometheus's gauges. */
public final class HealthMetrics {
    public static final String PREFIX = "pickup_buffer_";

    public final PrometheusRegistry registry = new PrometheusRegistry();

    private final Supplier<Health> health;

    /** The gauges ask for the health whenever they are read. */
    public HealthMetrics(Supplier<Health> health) {
        this.health = health;
        addFlag("healthy", "1 if nothing is wrong with what is served.", Health::isHealthy);
        addFlag("stale", "1 if the served date is over --max-age days old, or there is none.", now -> now.stale);
        addFlag("refused", "1 if the last run was refused or failed.", now -> now.has(Problem.Kind.REFUSED));
        addFlag("unreadable", "1 if the output folder cannot be read.", now -> now.has(Problem.Kind.UNREADABLE));
        gauge("as_of_timestamp_seconds", "The start of the served date in UTC, or 0 if there is none.")
                .callback(out -> out.call(
                        health.get().served.map(HealthMetrics::startSeconds).orElse(0.0)))
                .register(registry);
        gauge("findings", "What the checks found in the served run and in a refused one.")
                .labelNames("check", "status")
                .callback(this::reportFindings)
                .register(registry);
        gauge("driver_wait_seconds", "The drivers' mean wait in the served date's last week, at all airports.")
                .callback(out -> lastWeek().ifPresent(week -> out.call(week.driverWaitMinutes * 60)))
                .register(registry);
        gauge("passenger_first_ratio", "The share of that week's orders whose driver did not wait.")
                .callback(out -> lastWeek().ifPresent(week -> out.call(week.passengerFirstShare)))
                .register(registry);
    }

    /** Adds a gauge that is 1 while the condition holds, and otherwise 0. */
    public void addFlag(String name, String help, Predicate<Health> condition) {
        gauge(name, help)
                .callback(out -> out.call(condition.test(health.get()) ? 1 : 0))
                .register(registry);
    }

    /** In Prometheus's text format, as UTF-8. */
    public byte[] text() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        Uncheck.run(() -> PrometheusTextFormatWriter.create().write(text, registry.scrape()));
        return text.toByteArray();
    }

    private Optional<NetworkWait> lastWeek() {
        return health.get().served.flatMap(run -> run.input.waits.lastWeek(run.asOf));
    }

    private static double startSeconds(RunSummary run) {
        return (double) run.asOf.toEpochDay() * Times.SECONDS_PER_DAY;
    }

    private void reportFindings(GaugeWithCallback.Callback out) {
        Health now = health.get();
        List<Finding> findings = new ArrayList<>();
        now.served.ifPresent(run -> findings.addAll(run.findings.all));
        now.refused.ifPresent(run -> findings.addAll(run.findings.all));
        Map<CheckCode, Map<Finding.Status, Long>> counts = findings.stream()
                .collect(groupingBy(finding -> finding.check, groupingBy(finding -> finding.status, counting())));
        counts.forEach((check, byStatus) ->
                byStatus.forEach((outcome, count) -> out.call((double) count, check.toString(), outcome.name())));
    }

    private static GaugeWithCallback.Builder gauge(String name, String help) {
        return GaugeWithCallback.builder().name(PREFIX + name).help(help);
    }
}
