package pickupbuffer.serving;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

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
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import pickupbuffer.avro.Finding;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Values;
import pickupbuffer.rules.Times;

/** Which date is served, how old it is, and whether a run has been refused since. Fields are named as in the JSON. */
public final class Status {
    public static final Setting<Integer> MAX_AGE =
            Setting.of("max-age", "DAYS", Values.whole(0, 36_500)).byDefault("2");

    /** Null if nothing is published, like its age. */
    public final Attempt served;

    public final Long ageDays;
    public final boolean stale;

    /** Null unless a run was refused, and neither its date nor a later one has been published since. */
    public final Attempt refused;

    public final boolean healthy;

    /** One run, and what its checks found. */
    public static final class Attempt {
        public final String asOf;
        public final String runId;
        public final String startedAt;

        public final List<Finding> findings;

        Attempt(Summary summary) {
            asOf = summary.getAsOf();
            runId = summary.getRunId();
            startedAt = summary.getStartedAt();
            findings = summary.getFindings();
        }
    }

    public Status(Optional<Summary> published, Optional<Summary> refusal, int maxAgeDays) {
        served = published.map(Attempt::new).orElse(null);
        ageDays = published
                .map(run -> ChronoUnit.DAYS.between(LocalDate.parse(run.getAsOf()), LocalDate.now(ZoneOffset.UTC)))
                .orElse(null);
        stale = ageDays == null || ageDays > maxAgeDays;
        refused = refusal.map(Attempt::new).orElse(null);
        healthy = !stale && refused == null;
    }

    /** Adds gauges that follow the status. */
    public static PrometheusRegistry metrics(Supplier<Status> status) {
        PrometheusRegistry registry = new PrometheusRegistry();
        BiConsumer<GaugeWithCallback.Builder, ToDoubleFunction<Status>> register =
                (gauge, value) -> gauge.callback(out -> out.call(value.applyAsDouble(status.get())))
                        .register(registry);
        register.accept(
                gauge("as_of_timestamp_seconds", "The start of the served date in UTC, or 0 if none is published."),
                now -> now.served == null
                        ? 0
                        : (double) LocalDate.parse(now.served.asOf).toEpochDay() * Times.SECONDS_PER_DAY);
        register.accept(gauge("stale", "1 if the served date is over --max-age days old."), now -> now.stale ? 1 : 0);
        register.accept(gauge("refused", "1 if the last run was refused."), now -> now.refused != null ? 1 : 0);
        gauge("findings", "What the checks found in the served run and in a refused one.")
                .labelNames("check", "status")
                .callback(out -> status.get()
                        .findings()
                        .collect(groupingBy(
                                finding -> Arrays.asList(finding.getCheck(), finding.getStatus()), counting()))
                        .forEach((labels, count) -> out.call((double) count, labels.get(0), labels.get(1))))
                .register(registry);
        return registry;
    }

    public static byte[] prometheusText(PrometheusRegistry registry) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, registry.scrape());
        return text.toByteArray();
    }

    private Stream<Finding> findings() {
        return Stream.of(served, refused).filter(Objects::nonNull).flatMap(run -> run.findings.stream());
    }

    private static GaugeWithCallback.Builder gauge(String name, String help) {
        return GaugeWithCallback.builder().name("pickup_buffer_" + name).help(help);
    }
}
