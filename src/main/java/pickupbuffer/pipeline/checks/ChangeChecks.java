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
import java.util.function.ToLongFunction;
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
        leftOut = Stream.concat(before.stream(), now.stream())
                .filter(line -> before.contains(line) != now.contains(line))
                .map(IgnoredLine::getAirport)
                .collect(toSet());
    }

    /** The counts are those of the flights with a buffer, by destination. */
    public void compareCoverage(Map<String, Long> before, Map<String, Long> now, LocalDate previous) {
        ToLongFunction<Map<String, Long>> total = counts -> counts.keySet().stream()
                .filter(airport -> !leftOut.contains(airport))
                .mapToLong(counts::get)
                .sum();
        if (total.applyAsLong(now) * 2 < total.applyAsLong(before)) {
            List<String> gone = before.keySet().stream()
                    .filter(airport -> !leftOut.contains(airport) && !now.containsKey(airport))
                    .collect(toList());
            String message = "Only " + Words.number(total.applyAsLong(now))
                    + " flights get a buffer, fewer than half of the " + Words.number(total.applyAsLong(before))
                    + " on " + previous + ". Part of the input may be missing." + CheckResults.closedAdvice(gone);
            results.add(Check.FEWER_BUFFERS, Status.REFUSED, message);
        }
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
