package pickupbuffer.pipeline.checks;

import static java.util.stream.Collectors.toMap;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Window;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.DestinationOrders;
import pickupbuffer.summary.Finding;
import pickupbuffer.summary.InputSummary;
import pickupbuffer.summary.RunSummary;

/** Since the previous date, a destination has lost most of its orders, or its median duration has moved far. */
final class DestinationsChangedCheck implements ResultCheck {
    private static final int MIN_PERCENT_KEPT = 50;

    /** One destination that changed. */
    private static final class Change {
        final DestinationOrders before;
        final String description;

        /** The line of {@code --ignore-days} that accepts the change. */
        final String line;

        Change(DestinationOrders before, String description, String line) {
            this.before = before;
            this.description = description;
            this.line = line;
        }
    }

    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        Optional<RunSummary> previous = result.previous.flatMap(date -> date.summary);
        if (!previous.isPresent()) {
            return Collections.emptyList();
        }
        Set<String> leftOut = result.previous.get().airportsWithOtherIgnoredDays(input.ignoredDays);
        List<Change> changes = changes(input, previous.get().input, leftOut);
        if (changes.isEmpty()) {
            return Collections.emptyList();
        }

        long changedOrders =
                changes.stream().mapToLong(change -> change.before.orders).sum();
        boolean many = Limits.isOver(
                changedOrders,
                Limits.MAX_PERCENT_SUSPECT,
                previous.get().input.orderRows.orders());
        String message = message(previous.get().asOf, changes);
        return Collections.singletonList(
                Finding.of(CheckCode.DESTINATIONS_CHANGED, Finding.Status.refusedIf(many), message)
                        .about(Lists.map(changes, change -> change.before.code)));
    }

    /** The largest destination first. */
    private static List<Change> changes(InputStats input, InputSummary previous, Set<String> leftOut) {
        Map<String, DestinationOrders> now =
                input.summary.destinations.stream().collect(toMap(airport -> airport.code, airport -> airport));
        List<Change> changes = new ArrayList<>();
        for (DestinationOrders before : previous.destinations) {
            if (before.orders >= Limits.MIN_ORDERS && !leftOut.contains(before.code)) {
                DestinationOrders after = now.getOrDefault(before.code, new DestinationOrders(before.code, 0, 0, 0));
                compare(before, after, input.window).ifPresent(changes::add);
            }
        }
        changes.sort(Comparator.comparingLong(change -> -change.before.orders));
        return changes;
    }

    private static Optional<Change> compare(DestinationOrders before, DestinationOrders after, Window window) {
        if (Limits.isUnder(after.orders, MIN_PERCENT_KEPT, before.orders)) {
            String description = before.code + " has gone from " + Words.number(before.orders) + " orders to "
                    + Words.number(after.orders);
            return Optional.of(new Change(before, description, Advice.closedLine(before.code)));
        }
        if (Math.abs(after.medianMinutes - before.medianMinutes) > Limits.MAX_MINUTES_MOVED) {
            String description = "the median at " + before.code + " has gone from " + before.medianMinutes + " to "
                    + after.medianMinutes + " minutes";
            return Optional.of(new Change(before, description, Advice.changedLine(before.code, window)));
        }
        return Optional.empty();
    }

    private static String message(LocalDate previous, List<Change> changes) {
        return "Since " + previous + ", " + Words.list(changes.stream().map(change -> change.description))
                + ". Check that the input is whole, and that its times and settings are as they were."
                + Advice.ignoreDays("the change is real", Lists.map(changes, change -> change.line));
    }
}
