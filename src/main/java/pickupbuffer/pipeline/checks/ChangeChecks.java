package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import pickupbuffer.avro.DestinationSummary;
import pickupbuffer.avro.IgnoredLine;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.text.Words;
import pickupbuffer.pipeline.checks.CheckResults.Status;

/** Compares a result with the previous published date. It leaves out the airports whose ignored days have changed. */
public final class ChangeChecks {
    private final RunStats stats;
    private final CheckResults results;
    private final Set<String> leftOut;

    public ChangeChecks(RunStats stats, CheckResults results, List<IgnoredLine> ignoredBefore) {
        this.stats = stats;
        this.results = results;
        Set<IgnoredLine> before = new HashSet<>(ignoredBefore);
        Set<IgnoredLine> now = new HashSet<>(stats.config.spec.getIgnoredDays());
        Stream<IgnoredLine> all = Stream.concat(before.stream(), now.stream());
        Stream<IgnoredLine> changed = all.filter(line -> before.contains(line) != now.contains(line));
        leftOut = changed.map(IgnoredLine::getAirport).collect(toSet());
    }

    /** The counts are those of the flights with a buffer, by destination. */
    public void compareCoverage(Map<String, Long> before, Map<String, Long> now, LocalDate previous) {
        if (total(now) * 2 < total(before)) {
            Set<String> gone = new TreeSet<>(before.keySet());
            gone.removeIf(airport -> leftOut.contains(airport) || now.containsKey(airport));
            String message = "Only " + Words.number(total(now)) + " flights get a buffer, fewer than half of the "
                    + Words.number(total(before)) + " on " + previous + ". Part of the input may be missing.";
            results.add(Check.FEWER_BUFFERS, Status.REFUSED, message + CheckResults.closedAdvice(gone));
        }
    }

    private long total(Map<String, Long> counts) {
        Stream<String> airports = counts.keySet().stream().filter(airport -> !leftOut.contains(airport));
        return airports.mapToLong(counts::get).sum();
    }

    public void compareDestinations(Summary previous) {
        Map<String, DestinationSummary> now = stats.summary.getDestinations().stream()
                .collect(toMap(DestinationSummary::getDestination, place -> place));
        List<DestinationSummary> judged = previous.getDestinations().stream()
                .filter(place -> place.getOrders() >= RunStats.MIN_ORDERS && !leftOut.contains(place.getDestination()))
                .sorted(Comparator.comparingLong(place -> -place.getOrders()))
                .collect(toList());
        Map<String, String> changes = new LinkedHashMap<>();
        List<String> lines = new ArrayList<>();
        long changedOrders = 0;
        for (DestinationSummary before : judged) {
            String code = before.getDestination();
            DestinationSummary after = now.getOrDefault(code, new DestinationSummary());
            if (after.getOrders() * 2 < before.getOrders()) {
                String counts = Words.number(before.getOrders()) + " orders to " + Words.number(after.getOrders());
                changes.put(code, code + " has gone from " + counts);
                lines.add(code + ",,,,closed");
            } else if (Math.abs(after.getMedianMinutes() - before.getMedianMinutes()) > DayChecks.MAX_MINUTES_MOVED) {
                String medians = before.getMedianMinutes() + " to " + after.getMedianMinutes() + " minutes";
                changes.put(code, "the median at " + code + " has gone from " + medians);
                lines.add(DayChecks.lineForChange(code, stats.config.rules.periods.window));
            }
            changedOrders += changes.containsKey(code) ? before.getOrders() : 0;
        }
        if (changedOrders > 0) {
            boolean many =
                    changedOrders * 100 > Outcomes.orders(previous.getOrderRows()) * RunStats.MAX_PERCENT_SUSPECT;
            String message = "Since " + previous.getAsOf() + ", " + Words.list(changes.values().stream())
                    + ". Check that the input is whole, and that its times and settings are as they were."
                    + CheckResults.ignoreAdvice("the change is real", lines.stream());
            results.add(Check.DESTINATIONS_CHANGED, Status.of(many), changes.keySet(), message);
        }
    }
}
