package pickupbuffer.serving.http;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FSError;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Refusals;
import pickupbuffer.serving.BookingLookup;
import pickupbuffer.serving.ServedDate;
import pickupbuffer.serving.ServingStatus;
import pickupbuffer.serving.StatusMetrics;
import pickupbuffer.summary.RunSummary;

/** The latest date's serving table in memory. It is swapped whole, and the last good one stays if a reload fails. */
public final class LiveTable {
    final PrometheusRegistry metrics = StatusMetrics.registry(this::status);

    private final Counter failedReloads =
            counter("reload_failures_total", "Times that the output folder could not be read.");
    private final OutputFolder output;
    private final Settings settings;
    private final Clock clock;
    private final Consumer<String> log;
    private final int maxAgeDays;
    private volatile BookingLookup bookingLookup;
    private volatile RunSummary served;
    private volatile Optional<RunSummary> refusal = Optional.empty();

    /** Fails unless there is a date to serve. */
    public LiveTable(OutputFolder output, Settings settings, Clock clock, Consumer<String> log) throws IOException {
        this.output = output;
        this.settings = settings;
        this.clock = clock;
        this.log = log;
        maxAgeDays = settings.get(ServingStatus.MAX_AGE);
        loadIfChanged();
        refresh();
    }

    public void refresh() {
        try {
            loadIfChanged();
            refusal = new Refusals(output).latest();
        } catch (IOException | RuntimeException | OutOfMemoryError | FSError failure) {
            failedReloads.inc();
            log.accept("Still serving " + served.asOf + ", since the reload failed: "
                    + Quoting.printable(Objects.toString(failure.getMessage(), failure.toString())));
        }
    }

    BookingLookup bookingLookup() {
        return bookingLookup;
    }

    Counter counter(String name, String help, String... labels) {
        return Counter.builder()
                .name(StatusMetrics.PREFIX + name)
                .help(help)
                .labelNames(labels)
                .withoutExemplars()
                .register(metrics);
    }

    ServingStatus status() {
        return new ServingStatus(Optional.of(served), refusal, maxAgeDays, clock);
    }

    private void loadIfChanged() throws IOException {
        LocalDate latest = output.requirePublished(Optional.empty());
        if (served == null || !output.publishedRun(latest).equals(served.runId)) {
            PublishedDate date = PublishedDate.open(output, Optional.of(latest));
            bookingLookup = new BookingLookup(new ServedDate(date, settings));
            served = date.summary();
            log.accept("Serving " + date.asOf + ", from run " + date.run + ".");
        }
    }
}
