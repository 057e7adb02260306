package pickupbuffer.serving.http;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FSError;
import pickupbuffer.avro.ServingStatus;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Refusals;
import pickupbuffer.output.RunId;
import pickupbuffer.serving.BookingDesk;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.Status;

/** The latest date's serving table in memory. It is swapped whole, and the last good one stays if a reload fails. */
public final class LiveTable {
    final PrometheusRegistry metrics = Status.metrics(this::status);
    volatile BookingDesk desk;

    private final Counter failedReloads =
            counter("reload_failures_total", "Times that the output folder could not be read.");
    private final OutputFolder output;
    private final Settings settings;
    private final Consumer<String> log;
    private final int maxAgeDays;
    private volatile Summary served;
    private volatile Optional<Summary> refusal = Optional.empty();

    /** Fails unless there is a date to serve. */
    public LiveTable(OutputFolder output, Settings settings, Consumer<String> log) throws IOException {
        this.output = output;
        this.settings = settings;
        this.log = log;
        maxAgeDays = settings.get(Status.MAX_AGE);
        loadIfChanged();
        refresh();
    }

    public void refresh() {
        try {
            loadIfChanged();
            refusal = new Refusals(output).latest();
        } catch (IOException | RuntimeException | OutOfMemoryError | FSError failure) {
            failedReloads.inc();
            log.accept("Still serving " + served.getAsOf() + ", since the reload failed: "
                    + Quoting.printable(Objects.toString(failure.getMessage(), failure.toString())));
        }
    }

    Counter counter(String name, String help, String... labels) {
        return Counter.builder()
                .name("pickup_buffer_" + name)
                .help(help)
                .labelNames(labels)
                .withoutExemplars()
                .register(metrics);
    }

    ServingStatus status() {
        return Status.of(Optional.of(served), refusal, maxAgeDays);
    }

    private void loadIfChanged() throws IOException {
        LocalDate latest = output.requirePublished(Optional.empty());
        if (served == null || !output.publishedRun(latest).equals(Optional.of(RunId.parse(served.getRunId())))) {
            PublishedDate date = PublishedDate.open(output, Optional.of(latest));
            desk = new BookingDesk(new PublishedLookup(date, settings));
            served = date.summary();
            log.accept("Serving " + date.asOf + ", from run " + date.run + ".");
        }
    }
}
