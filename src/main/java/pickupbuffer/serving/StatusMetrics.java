package pickupbuffer.serving;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import pickupbuffer.rules.Times;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.NetworkWait;
import pickupbuffer.summary.RunSummary;

/** The status as Prometheus's gauges. */
public final class StatusMetrics {
    public static final String PREFIX = "pickup_buffer_";

    private StatusMetrics() {}

    /** Gauges that follow the status. */
    public static PrometheusRegistry registry(Supplier<ServingStatus> status) {
        PrometheusRegistry registry = new PrometheusRegistry();
        gauge("as_of_timestamp_seconds", "The start of the served date in UTC, or 0 if none is published.")
                .callback(out -> out.call(
                        status.get().served.map(StatusMetrics::startSeconds).orElse(0.0)))
                .register(registry);
        gauge("stale", "1 if the served date is over --max-age days old.")
                .callback(out -> out.call(status.get().stale ? 1 : 0))
                .register(registry);
        gauge("refused", "1 if the last run was refused.")
                .callback(out -> out.call(status.get().refused.isPresent() ? 1 : 0))
                .register(registry);
        gauge("findings", "What the checks found in the served run and in a refused one.")
                .labelNames("check", "status")
                .callback(out -> reportFindings(status.get(), out))
                .register(registry);
        gauge("driver_wait_seconds", "The drivers' mean wait in the served date's last week, at all airports.")
                .callback(out -> lastWeek(status.get()).ifPresent(week -> out.call(week.driverWaitMinutes * 60)))
                .register(registry);
        gauge("passenger_first_ratio", "The share of that week's orders whose driver did not wait.")
                .callback(out -> lastWeek(status.get()).ifPresent(week -> out.call(week.passengerFirstShare)))
                .register(registry);
        return registry;
    }

    public static byte[] text(PrometheusRegistry registry) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, registry.scrape());
        return text.toByteArray();
    }

    private static Optional<NetworkWait> lastWeek(ServingStatus status) {
        return status.served.flatMap(run -> run.input.waits.lastWeek(run.asOf));
    }

    private static double startSeconds(RunSummary run) {
        return (double) run.asOf.toEpochDay() * Times.SECONDS_PER_DAY;
    }

    private static void reportFindings(ServingStatus status, GaugeWithCallback.Callback out) {
        List<Finding> findings = new ArrayList<>();
        status.served.ifPresent(run -> findings.addAll(run.findings.all));
        status.refused.ifPresent(run -> findings.addAll(run.findings.all));
        Map<CheckCode, Map<Finding.Status, Long>> counts = findings.stream()
                .collect(groupingBy(finding -> finding.check, groupingBy(finding -> finding.status, counting())));
        counts.forEach((check, byStatus) ->
                byStatus.forEach((outcome, count) -> out.call((double) count, check.toString(), outcome.name())));
    }

    private static GaugeWithCallback.Builder gauge(String name, String help) {
        return GaugeWithCallback.builder().name(PREFIX + name).help(help);
    }
}
