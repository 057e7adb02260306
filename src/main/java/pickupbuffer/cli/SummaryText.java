package pickupbuffer.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static pickupbuffer.common.text.Words.number;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import pickupbuffer.avro.BasisCounts;
import pickupbuffer.avro.DestinationSummary;
import pickupbuffer.avro.HotFlight;
import pickupbuffer.avro.RejectReason;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.Summary;
import pickupbuffer.avro.ValueCount;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.text.Quoting;
import pickupbuffer.common.text.Words;
import pickupbuffer.pipeline.Run;
import pickupbuffer.pipeline.checks.Health;
import pickupbuffer.pipeline.checks.Outcomes;
import pickupbuffer.rules.Histogram;

/** A run's summary, as it is shown at the end. */
final class SummaryText {
    private static final int MAX_LISTED = 5;
    /** A median this far from that of the median order's airport is odd. */
    private static final int ODD_MINUTES = 30;

    final Summary summary;
    final String published;
    private final int maxListed;

    SummaryText(Run run, boolean verbose) throws IOException {
        maxListed = verbose ? Integer.MAX_VALUE : MAX_LISTED;
        summary = run.summary();
        published = Locations.display(run.output.buffersFile(run.id.asOf()));
    }

    @Override
    public String toString() {
        Paragraphs text = new Paragraphs();
        text.add("Status", Health.status(summary));
        text.add("Forced", Health.forced(summary));
        text.add("Warning", summary.getWarnings());
        text.add("Changes", Health.changes(summary));
        text.add("Orders", rows(summary.getOrderRows()));
        if (summary.getFlightRows() != null) {
            text.add("Flights table", rows(summary.getFlightRows()));
        }
        List<RejectReason> reasons = listed(summary.getRejectReasons());
        text.add("Rejected", reasons.stream().map(Outcomes::describe).collect(toList()));
        text.addJoined("No flight", listed(summary.getNoFlightValues()), SummaryText::counted);
        text.add("Flights", flights(summary.getFlights()));
        text.add("Median (min)", medians());
        Stream<HotFlight> hottest = summary.getHottestFlights().stream().limit(maxListed == MAX_LISTED ? 1 : maxListed);
        String flights = hottest.map(SummaryText::hot).collect(joining(", "));
        text.add("Reducers", balance(summary.getReducerRows()) + "; the hottest: " + flights);
        text.add("Published", published);
        return "\n" + text.toString().trim();
    }

    private <T> List<T> listed(List<T> all) {
        return all.subList(0, Math.min(maxListed, all.size()));
    }

    private static String counted(ValueCount seen) {
        return Quoting.quoted(seen.getValue()) + " " + number(seen.getCount());
    }

    private static String rows(RowCounts rows) {
        return number(rows.getRead()) + " rows: " + Outcomes.describe(rows);
    }

    private static String flights(BasisCounts flights) {
        return number(flights.getOwn()) + " OWN, " + number(flights.getSimilar()) + " SIMILAR, "
                + number(flights.getTooFewOrders()) + " TOO_FEW_ORDERS, " + number(flights.getAllOutliers())
                + " ALL_OUTLIERS";
    }

    private static String hot(HotFlight flight) {
        return flight.getFlightNumber() + " to " + flight.getDestination() + " ("
                + Words.count(flight.getOrders(), "order")
                + (flight.getSalts() > 1 ? ", " + flight.getSalts() + " salts)" : ")");
    }

    private static String balance(List<Long> rows) {
        String busiest = ", the busiest at " + Words.decimal(Outcomes.busiestOverMean(rows), 2) + " times the mean";
        return rows.size() + (rows.size() == 1 ? ", with " + number(rows.get(0)) + " rows" : busiest);
    }

    /** The largest airports, and then the odd ones, where a wrong column or zone shows first. */
    private String medians() {
        List<DestinationSummary> all = new ArrayList<>(summary.getDestinations());
        all.sort(Comparator.comparingLong(DestinationSummary::getOrders).reversed());
        Histogram medians = new Histogram();
        all.forEach(place -> medians.add(place.getMedianMinutes(), place.getOrders()));
        List<DestinationSummary> largest = listed(all);
        List<DestinationSummary> odd = all.stream()
                .skip(largest.size())
                .filter(place -> Math.abs(place.getMedianMinutes() - medians.median()) > ODD_MINUTES)
                .limit(maxListed)
                .collect(toList());
        int others = all.size() - largest.size() - odd.size();
        return medians(largest)
                + (odd.isEmpty() ? "" : "; odd: " + medians(odd))
                + (others == 0 ? "" : "; " + others + " more with --verbose");
    }

    private static String medians(List<DestinationSummary> places) {
        Stream<String> each = places.stream().map(place -> place.getDestination() + " " + place.getMedianMinutes());
        return each.collect(joining(", "));
    }
}
