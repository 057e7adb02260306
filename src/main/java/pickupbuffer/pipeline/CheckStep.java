package pickupbuffer.pipeline;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import pickupbuffer.avro.Buffer;
import pickupbuffer.avro.HotFlight;
import pickupbuffer.avro.StoredPlan;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.ValueCounts;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.jobs.durations.SkewPlan;
import pickupbuffer.output.AvroFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.StoredParts;
import pickupbuffer.pipeline.checks.ChangeChecks;
import pickupbuffer.pipeline.checks.CheckResults;
import pickupbuffer.pipeline.checks.ClockChecks;
import pickupbuffer.pipeline.checks.RunStats;
import pickupbuffer.rules.AirportCode;
import pickupbuffer.rules.ArrivalKey;
import pickupbuffer.rules.FlightNumber;

/** Completes the summary from the buffers, and applies the checks that need them or the previous date. */
final class CheckStep {
    private static final int HOTTEST_SHOWN = 10;

    private final Run run;
    private final BufferCounts counts = new BufferCounts();

    CheckStep(Run run) {
        this.run = run;
    }

    void perform() throws IOException {
        RunStats stats = run.stats(Step.DURATIONS);
        Summary summary = stats.summary;
        Optional<PublishedDate> previous = readPrevious(summary);
        AvroFiles.forEach(run.buffers(), Buffer.class, run.conf, counts::add);
        summary.setFlights(counts.flights());
        summary.setHottestFlights(hottest());
        warnOfMissingFigures(summary.getWarnings());

        CheckResults results = new CheckResults(run.config, summary, CheckResults.Purpose.PUBLISHING);
        ChangeChecks changes = new ChangeChecks(stats, results);
        Optional<Summary> previousSummary =
                previous.isPresent() ? summaryOf(previous.get(), summary) : Optional.empty();
        new ClockChecks(stats, previousSummary).applyTo(results, counts.flightsWithOrders);
        previousSummary.ifPresent(changes::compareDestinations);
        previous.ifPresent(date -> {
            changes.compareCoverage(counts.withBuffer(), counts.buffersBefore, date.asOf);
            counts.changes.setPreviousDate(date.asOf.toString());
            summary.setChanges(counts.changes);
        });
        changes.lookAtTheDays();
        results.requirePassed();

        summary.getStoredFiles().add(StoredParts.of(StoredParts.BUFFERS, run.buffers(), run.conf));
        for (Dataset kind : EnumSet.complementOf(EnumSet.of(Dataset.SUMMARIES))) {
            summary.getStoredFiles().add(StoredParts.of(kind.folderName(), run.staged(kind), run.conf));
        }
        AvroFiles.write(new Path(run.staged(Dataset.SUMMARIES), "summary.avro"), summary, run.conf);
    }

    private Optional<PublishedDate> readPrevious(Summary summary) throws IOException {
        try {
            Optional<PublishedDate> previous = PublishedDate.before(run.output, run.id.asOf());
            if (previous.isPresent()) {
                previous.get().forEachBuffer(counts::addPrevious);
            }
            return previous;
        } catch (UnusableInputException unreadable) {
            if (!run.config.settings.get(RunSettings.FORCE)) {
                throw new UnusableInputException(
                        "Nothing was published, because the previous date cannot be compared with. "
                                + unreadable.getMessage() + " Or withdraw it, or give --force.",
                        unreadable);
            }
            summary.getWarnings().add("No comparison was made with the previous date. " + unreadable.getMessage());
            return Optional.empty();
        }
    }

    private static Optional<Summary> summaryOf(PublishedDate previous, Summary summary) throws IOException {
        try {
            return Optional.of(previous.summary());
        } catch (UnusableInputException gone) {
            summary.getWarnings().add("Destinations were not compared with the previous date. " + gone.getMessage());
            return Optional.empty();
        }
    }

    private void warnOfMissingFigures(List<String> warnings) {
        if (counts.withBuffer() == 0) {
            warnings.add("No flight has enough orders for a buffer. Each needs " + run.config.rules.minOrders
                    + ": lower --min-orders, or raise --months or --similar-hours.");
        }
        if (counts.neverWaited > 0) {
            warnings.add(
                    "For " + counts.neverWaited + " of the flights, almost every pickup is within --ready-tolerance of"
                            + " driver_arrived, so they have no ready_minutes. Check that it records the"
                            + " arrival, and send a"
                            + " few drivers early.");
        }
    }

    private List<HotFlight> hottest() throws IOException {
        SkewPlan plan = new SkewPlan(AvroFiles.first(run.skewPlan(), StoredPlan.class, run.conf), 0);
        return ValueCounts.busiestKeys(counts.ordersByKey, HOTTEST_SHOWN).stream()
                .map(key -> new HotFlight(
                        FlightNumber.text(ArrivalKey.flightNumber(key)),
                        AirportCode.text(ArrivalKey.destination(key)),
                        counts.ordersByKey.get(key),
                        plan.groupOf(key).salts))
                .collect(toList());
    }
}
