package pickupbuffer.cli.print;

import static java.util.stream.Collectors.joining;
import static pickupbuffer.common.text.Words.number;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Histogram;
import pickupbuffer.summary.BusyFlight;
import pickupbuffer.summary.ChangeSummary;
import pickupbuffer.summary.DestinationOrders;
import pickupbuffer.summary.InputSummary;
import pickupbuffer.summary.OutcomeCounts;
import pickupbuffer.summary.ReducerLoad;
import pickupbuffer.summary.RejectGroup;
import pickupbuffer.summary.RunSummary;

/** A run's summary, as it is shown at the end. */
public final class SummaryText {
    private static final int MAX_LISTED = 5;

    /** A median this far from that of the median order's airport is odd. */
    private static final int ODD_MINUTES = 30;

    private final RunSummary summary;

    /** Whether lists are shown whole. */
    private final boolean verbose;

    private SummaryText(RunSummary summary, boolean verbose) {
        this.summary = summary;
        this.verbose = verbose;
    }

    public static String of(RunSummary summary, String publishedFile, boolean verbose) {
        return new SummaryText(summary, verbose).describe(publishedFile);
    }

    private String describe(String publishedFile) {
        InputSummary input = summary.input;
        Paragraphs text = new Paragraphs();
        text.add("Status", summary.headline());
        text.add("Forced", summary.forcedMessages());
        text.add("Warning", summary.findings.warnings);
        text.add("Waits", input.waits.describeLastWeek(summary.asOf));
        text.add(
                "Changes",
                summary.result.changes.map(SummaryText::changes).orElse("No earlier date was compared with."));
        text.add("Orders", rows(input.orderRows));
        input.flightRows.ifPresent(rows -> text.add("Flights table", rows(rows)));
        text.add("Rejected", Lists.map(listed(input.rejects), RejectGroup::describe));
        text.addJoined(
                "No flight",
                listed(input.noFlightValues),
                seen -> Quoting.quoted(seen.value) + " " + number(seen.count));
        text.addJoined(
                "Flights", Arrays.asList(Basis.values()), basis -> number(summary.result.flights(basis)) + " " + basis);
        text.add("Median (min)", medians());
        text.add("Reducers", balance(summary.reducerLoad) + "; the hottest: " + busiestFlights());
        text.add("Published", publishedFile);
        return "\n" + text.toString().trim();
    }

    private <T> List<T> listed(List<T> all) {
        return verbose ? all : all.subList(0, Math.min(MAX_LISTED, all.size()));
    }

    private static String changes(ChangeSummary changes) {
        String largest =
                changes.largestMove.map(move -> ", most of all " + move).orElse("");
        String settings = changes.settings.isEmpty()
                ? ""
                : " These settings changed: " + String.join(", ", changes.settings) + ".";
        return "Since " + changes.previousDate + ", " + Words.count(changes.moved, "served figure") + " moved" + largest
                + ". " + Words.count(changes.gainedBuffer, "flight") + " gained a buffer, and "
                + number(changes.lostBuffer) + " lost theirs." + settings;
    }

    private static String rows(OutcomeCounts rows) {
        return number(rows.read()) + " rows: " + rows.describe();
    }

    private String busiestFlights() {
        List<BusyFlight> flights = summary.result.busiestFlights;
        return flights.stream()
                .limit(verbose ? flights.size() : 1)
                .map(SummaryText::busyFlight)
                .collect(joining(", "));
    }

    private static String busyFlight(BusyFlight flight) {
        String salts = flight.salts > 1 ? ", " + flight.salts + " salts" : "";
        return flight + " (" + Words.count(flight.orders, "order") + salts + ")";
    }

    private static String balance(ReducerLoad load) {
        if (load.rows.size() == 1) {
            return "1, with " + number(load.rows.get(0)) + " rows";
        }
        return load.rows.size() + ", the busiest at " + Words.decimal(load.busiestOverMean(), 2) + " times the mean";
    }

    /** The largest airports, and then the odd ones, where a wrong column or zone shows first. */
    private String medians() {
        List<DestinationOrders> all = new ArrayList<>(summary.input.destinations);
        all.sort(Comparator.comparingLong(airport -> -airport.orders));
        Histogram medians = new Histogram();
        all.forEach(airport -> medians.add(airport.medianMinutes, airport.orders));

        List<DestinationOrders> largest = listed(all);
        List<DestinationOrders> rest = all.subList(largest.size(), all.size());
        List<DestinationOrders> odd =
                listed(Lists.filter(rest, airport -> Math.abs(airport.medianMinutes - medians.median()) > ODD_MINUTES));
        int others = rest.size() - odd.size();
        return medians(largest)
                + (odd.isEmpty() ? "" : "; odd: " + medians(odd))
                + (others == 0 ? "" : "; " + others + " more with --verbose");
    }

    private static String medians(List<DestinationOrders> airports) {
        return airports.stream()
                .map(airport -> airport.code + " " + airport.medianMinutes)
                .collect(joining(", "));
    }
}
