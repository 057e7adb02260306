package pickupbuffer.pipeline;

import java.io.IOException;
import java.util.Optional;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.config.RunSettings;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Records;
import pickupbuffer.output.RunFiles;
import pickupbuffer.pipeline.checks.BufferCounts;
import pickupbuffer.pipeline.checks.PreviousDate;
import pickupbuffer.rules.FlightBuffer;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.serving.ServedChanges;
import pickupbuffer.summary.ChangeSummary;
import pickupbuffer.summary.RunSummary;

/** A run against the published date before it, as far as that date can still be read. */
final class DateComparison {
    final Optional<PreviousDate> previous;
    final Optional<ChangeSummary> changes;

    /** Why some or all of the previous date could not be read. */
    final Optional<String> fault;

    private DateComparison(Optional<PreviousDate> previous, Optional<ChangeSummary> changes, Optional<String> fault) {
        this.previous = previous;
        this.changes = changes;
        this.fault = fault;
    }

    /** A previous date whose buffers cannot be read stops the run, unless it is forced. */
    static DateComparison withPreviousDate(Run run) throws IOException {
        try {
            Optional<PublishedDate> published = PublishedDate.before(run.output, run.id.asOf());
            if (!published.isPresent()) {
                return new DateComparison(Optional.empty(), Optional.empty(), Optional.empty());
            }
            return compare(run, published.get(), BufferCounts.of(published.get().buffers()));
        } catch (UnusableInputException unreadable) {
            if (!run.config.settings.get(RunSettings.FORCE)) {
                throw new UnusableInputException("Nothing was published, because the previous date cannot be compared"
                        + " with. " + unreadable.getMessage() + " Or withdraw it, or give --force.");
            }
            return new DateComparison(Optional.empty(), Optional.empty(), Optional.of(unreadable.getMessage()));
        }
    }

    /** The date's other files may be gone. Whatever was read before that showed is still compared with. */
    private static DateComparison compare(Run run, PublishedDate published, BufferCounts buffers) throws IOException {
        Optional<RunSummary> summary = Optional.empty();
        IgnoredDays ignoredDays = IgnoredDays.NONE;
        Optional<ChangeSummary> changes = Optional.empty();
        Optional<String> fault = Optional.empty();
        try {
            summary = Optional.of(published.summary());
            ignoredDays = published.config().ignoredDays;
            changes = Optional.of(changesSince(published, run));
        } catch (UnusableInputException notWhole) {
            fault = Optional.of(notWhole.getMessage());
        }
        return new DateComparison(
                Optional.of(new PreviousDate(published.asOf, buffers, summary, ignoredDays)), changes, fault);
    }

    private static ChangeSummary changesSince(PublishedDate previous, Run run) throws IOException {
        Lookup.Builder lookup = new Lookup.Builder();
        RunFiles.servingRows(run.staged(Dataset.SERVING), run.conf).forEach(lookup::add);
        Records<FlightBuffer> buffers = RunFiles.buffers(run.buffers(), run.conf);
        return new ServedChanges(previous, buffers, lookup.build(), run.id.asOf())
                .summary(RunConfigs.differences(previous.config(), run.config));
    }
}
