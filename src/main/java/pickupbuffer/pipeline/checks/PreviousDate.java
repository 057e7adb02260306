package pickupbuffer.pipeline.checks;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.summary.RunSummary;

/** What the checks know of the published date before a run's own. */
public final class PreviousDate {
    final LocalDate asOf;
    final BufferCounts buffers;

    /** Empty if the date has lost its summary. */
    final Optional<RunSummary> summary;

    private final IgnoredDays ignoredDays;

    public PreviousDate(LocalDate asOf, BufferCounts buffers, Optional<RunSummary> summary, IgnoredDays ignoredDays) {
        this.asOf = asOf;
        this.buffers = buffers;
        this.summary = summary;
        this.ignoredDays = ignoredDays;
    }

    /** The airports whose own lines of {@code --ignore-days} have changed since. Their orders cannot be compared. */
    Set<String> airportsWithOtherIgnoredDays(IgnoredDays now) {
        Set<IgnoredDays.Line> linesBefore = new HashSet<>(ignoredDays.lines);
        Set<IgnoredDays.Line> linesNow = new HashSet<>(now.lines);
        Set<String> airports = new HashSet<>();
        Stream.concat(linesBefore.stream(), linesNow.stream())
                .filter(line -> linesBefore.contains(line) != linesNow.contains(line))
                .forEach(line -> line.airport.ifPresent(airports::add));
        return airports;
    }
}
