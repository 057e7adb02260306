package pickupbuffer.serving;

import static java.util.stream.Collectors.toMap;

import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pickupbuffer.avro.Attempt;
import pickupbuffer.avro.ServingStatus;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.Times;

/** Judges the served date and the last refusal, and gives them as Prometheus's gauges. */
public final class Status {
    public static final Setting<Integer> MAX_AGE = Setting.withDefault("max-age", "DAYS", Values.whole(0, 36_500), "2");

    private Status() {}

    public static ServingStatus of(Optional<Summary> published, Optional<Summary> refusal, int maxAgeDays) {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        Long age = published
                .map(run -> LocalDate.parse(run.getAsOf()).until(today, ChronoUnit.DAYS))
                .orElse(null);
        boolean stale = age == null || age > maxAgeDays;
        return new ServingStatus(attempt(published), age, stale, attempt(refusal), !stale && !refusal.isPresent());
    }

    /** Gauges that follow the status. */
    public static PrometheusRegistry metrics(Supplier<ServingStatus> status) {
        PrometheusRegistry registry = new PrometheusRegistry();
        gauge("as_of_timestamp_seconds", "The start of the served date in UTC, or 0 if none is published.")
                .callback(out -> out.call(startSeconds(status.get().getServed())))
                .register(registry);
        gauge("stale", "1 if the served date is over --max-age days old.")
                .callback(out -> out.call(status.get().getStale() ? 1 : 0))
                .register(registry);
        gauge("refused", "1 if the last run was refused.")
                .callback(out -> out.call(status.get().getRefused() != null ? 1 : 0))
                .register(registry);
        gauge("findings", "What the checks found in the served run and in a refused one.")
                .labelNames("check", "status")
                .callback(out -> findings(status.get()).forEach((kind, n) -> out.call(n, kind.get(0), kind.get(1))))
                .register(registry);
        return registry;
    }

    public static byte[] prometheusText(PrometheusRegistry registry) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, registry.scrape());
        return text.toByteArray();
    }

    private static Attempt attempt(Optional<Summary> summary) {
        Summary run = summary.orElse(null);
        return run == null ? null : new Attempt(run.getAsOf(), run.getRunId(), run.getStartedAt(), run.getFindings());
    }

    private static double startSeconds(Attempt run) {
        return run == null ? 0 : (double) LocalDate.parse(run.getAsOf()).toEpochDay() * Times.SECONDS_PER_DAY;
    }

    private static Map<List<String>, Double> findings(ServingStatus status) {
        return Stream.of(status.getServed(), status.getRefused())
                .filter(Objects::nonNull)
                .flatMap(run -> run.getFindings().stream())
                .collect(toMap(found -> Arrays.asList(found.getCheck(), found.getStatus()), found -> 1.0, Double::sum));
    }

    private static GaugeWithCallback.Builder gauge(String name, String help) {
        return GaugeWithCallback.builder().name("pickup_buffer_" + name).help(help);
    }
}
