package pickupbuffer.pipeline;

import com.carrotsearch.hppc.LongLongHashMap;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.Changes;
import pickupbuffer.avro.Finding;
import pickupbuffer.avro.HotFlight;
import pickupbuffer.avro.IgnoredLine;
import pickupbuffer.avro.Served;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.jobs.durations.SkewPlan;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.pipeline.checks.ChangeChecks;
import pickupbuffer.pipeline.checks.Check;
import pickupbuffer.pipeline.checks.CheckResults;
import pickupbuffer.pipeline.checks.ClockChecks;
import pickupbuffer.pipeline.checks.DayChecks;
import pickupbuffer.pipeline.checks.RunStats;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;
import pickupbuffer.serving.Lookup;
import pickupbuffer.serving.ServedChanges;

/** Completes the summary from the buffers, and applies the checks that need them or the previous date. */
final class CheckStep {
    private static final int HOTTEST_SHOWN = 10;

    private final Run run;
    private final RunStats stats;
    private final Summary summary;
    private final CheckResults results;
    private final LongLongHashMap ordersByKey = new LongLongHashMap();
    private final Map<String, Long> buffersByAirport = new TreeMap<>();
    private long flightsWithOrders;
    private long neverWaited;

    CheckStep(Run run) throws IOException {
        this.run = run;
        stats = run.stats(Step.DURATIONS);
        summary = stats.summary;
        results = new CheckResults(run.config.settings, summary);
    }

    void perform() throws IOException {
        forEachBuffer(this::count);
        summary.setHottestFlights(hottest());
        if (buffersByAirport.isEmpty()) {
            String message = "No flight has enough orders for a buffer. Each needs " + run.config.rules.minOrders;
            results.warn(Check.NO_BUFFERS, message + ": lower --min-orders, or raise --months or --similar-hours.");
        }
        if (neverWaited > 0) {
            String message = "For " + neverWaited + " of the flights, almost every pickup is within --ready-tolerance"
                    + " of driver_arrived, so they have no ready figure. Check that it records the arrival, and send a"
                    + " few drivers early.";
            results.warn(Check.NO_READY_FIGURES, message);
        }
        compareWithPreviousDate();
        new DayChecks(stats, results).apply();
        LocalDate latest = run.output.latestBefore(LocalDate.MAX).orElse(LocalDate.MIN);
        if (latest.isAfter(run.id.asOf())) {
            String readers = "readers get " + latest + ", unless they give --as-of.";
            results.warn(Check.NOT_LATEST, "This date is not the latest: " + readers);
        }
        results.requirePassed();

        summary.getStoredFiles().add(run.output.measure(PublishedDate.BUFFERS, run.buffers()));
        for (Dataset kind : EnumSet.complementOf(EnumSet.of(Dataset.SUMMARIES))) {
            summary.getStoredFiles().add(run.output.measure(kind.folderName(), run.staged(kind)));
        }
        AvroFiles.write(new Path(run.staged(Dataset.SUMMARIES), "summary.avro"), summary, run.conf);
    }

    private void forEachBuffer(Consumer<Buffer> action) throws IOException {
        AvroFiles.forEach(run.buffers(), Buffer.class, run.conf, action);
    }

    private void count(Buffer row) {
        String basis = row.getBasis().toLowerCase(Locale.ROOT);
        summary.getFlights().put(basis, (Long) summary.getFlights().get(basis) + 1);
        long key = ArrivalKey.of(FlightNumber.parse(row.getFlightNumber()), AirportCode.parse(row.getDestination()));
        ordersByKey.addTo(key, row.getOwnOrders());
        flightsWithOrders += row.getOwnOrders() > 0 ? 1 : 0;
        neverWaited += row.getReadySamples() * 2 > row.getSamples() && row.getReadyMinutes() == null ? 1 : 0;
        countBuffer(row, buffersByAirport);
    }

    private static void countBuffer(Buffer row, Map<String, Long> byAirport) {
        if (row.getBufferMinutes() != null) {
            byAirport.merge(row.getDestination(), 1L, Long::sum);
        }
    }

    private void compareWithPreviousDate() throws IOException {
        Map<String, Long> buffersBefore = new TreeMap<>();
        Optional<PublishedDate> previous = readPrevious(buffersBefore);
        Optional<Summary> previousSummary = Optional.empty();
        List<IgnoredLine> ignoredBefore = Collections.emptyList();
        try {
            if (previous.isPresent()) {
                previousSummary = Optional.of(previous.get().summary());
                ignoredBefore = previous.get().config().spec.getIgnoredDays();
                summary.setChanges(changesSince(previous.get()));
            }
        } catch (UnusableInputException gone) {
            results.warn(Check.NOT_COMPARED, "The previous date was compared with only in part. " + gone.getMessage());
        }
        List<Finding> foundBefore = previousSummary.map(Summary::getFindings).orElse(Collections.emptyList());
        new ClockChecks(stats, foundBefore).applyTo(results, flightsWithOrders);
        ChangeChecks checks = new ChangeChecks(stats, results, ignoredBefore);
        previousSummary.ifPresent(checks::compareDestinations);
        previous.ifPresent(date -> checks.compareCoverage(buffersBefore, buffersByAirport, date.asOf));
    }

    private Optional<PublishedDate> readPrevious(Map<String, Long> buffersBefore) throws IOException {
        try {
            Optional<PublishedDate> previous = PublishedDate.before(run.output, run.id.asOf());
            if (previous.isPresent()) {
                previous.get().forEachBuffer(row -> countBuffer(row, buffersBefore));
            }
            return previous;
        } catch (UnusableInputException unreadable) {
            if (!run.config.settings.get(RunSettings.FORCE)) {
                throw new UnusableInputException("Nothing was published, because the previous date cannot be compared"
                        + " with. " + unreadable.getMessage() + " Or withdraw it, or give --force.");
            }
            results.warn(
                    Check.NOT_COMPARED, "No comparison was made with the previous date. " + unreadable.getMessage());
            return Optional.empty();
        }
    }

    private Changes changesSince(PublishedDate previous) throws IOException {
        Lookup lookup =
                Lookup.of(action -> AvroFiles.forEach(run.staged(Dataset.SERVING), Served.class, run.conf, action));
        ServedChanges served = new ServedChanges(previous, this::forEachBuffer, lookup, run.id.asOf());
        ServedChanges.Change most = served.moved.any() ? served.moved.listed.get(0) : null;
        String largest = most == null ? null : most.flight + ", from " + most.before + " to " + most.now;
        List<String> settings = Request.differences(previous.config(), run.config);
        return new Changes(
                served.previousDate, served.gainedBuffer, served.lostOrWent, served.moved.count, largest, settings);
    }

    private List<HotFlight> hottest() throws IOException {
        SkewPlan plan = new SkewPlan(AvroFiles.first(run.skewPlan(), StoredPlan.class, run.conf), 0);
        List<HotFlight> hottest = new ArrayList<>();
        for (long key : ValueCounts.busiestKeys(ordersByKey, HOTTEST_SHOWN)) {
            String number = FlightNumber.text(ArrivalKey.flightNumber(key));
            String destination = AirportCode.text(ArrivalKey.destination(key));
            hottest.add(new HotFlight(number, destination, ordersByKey.get(key), plan.groupOf(key).salts));
        }
        return hottest;
    }
}
