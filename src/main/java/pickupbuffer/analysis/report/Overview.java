package pickupbuffer.analysis.report;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.BasisCounts;
import pickupbuffer.avro.DestinationSummary;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.HotFlight;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.table.Table;
import pickupbuffer.pipeline.checks.Health;
import pickupbuffer.pipeline.checks.Outcomes;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Outcome;
import pickupbuffer.serving.PublishedLookup;
import pickupbuffer.serving.Serving;

/** The page's tables. The template reads these fields, and escapes every one. */
public final class Overview {
    public final Summary summary;
    public final String status;
    public final boolean healthy;
    public final List<String> forced;
    public final String flightCount;
    public final String withBuffer;
    public final String usedCount;
    public final String chartedCount = Words.number(FlightList.MAX_CHARTS);

    public final List<InputTable> tables = new ArrayList<>();
    public final List<Bar> bases = new ArrayList<>();
    public final List<AirportLine> airports = new ArrayList<>();
    public final List<Bar> hottest = new ArrayList<>();
    public final List<GivenSetting> given;
    public final List<GivenSetting> defaults;
    public final String busiestReducer;

    /** A count, with its share of the whole. */
    public static final class Bar {
        public final String label;
        public final String meaning;
        public final String count;
        public final String percent;

        Bar(String label, String meaning, long count, long whole) {
            this.label = label;
            this.meaning = meaning;
            this.count = Words.number(count);
            percent = Words.percent(count, whole);
        }

        /** The label, where it is a code such as TOO_FEW_ORDERS. */
        public String words() {
            return StringUtils.capitalize(label.replace('_', ' ').toLowerCase(Locale.ROOT));
        }
    }

    /** What became of the orders, or of the flights table. */
    public static final class InputTable {
        public final String name;
        public final String read;
        public final List<Bar> outcomes = new ArrayList<>();
        public final List<String> rejects;

        InputTable(Table table, RowCounts rows, Summary summary) {
            name = table == Table.ORDERS ? "orders" : "the flights table";
            read = Words.number(rows.getRead());
            for (Outcome outcome : Outcome.values()) {
                if (table == Table.ORDERS || Outcomes.of(rows, outcome) > 0) {
                    String meaning =
                            table == Table.FLIGHTS && outcome == Outcome.USED ? "Could be joined" : outcome.meaning;
                    outcomes.add(new Bar(outcome.toString(), meaning, Outcomes.of(rows, outcome), rows.getRead()));
                }
            }
            rejects = summary.getRejectReasons().stream()
                    .filter(reason -> reason.getExample().getInput().equals(table.toString()))
                    .map(Outcomes::describe)
                    .collect(toList());
        }
    }

    /** One destination's coverage. */
    public static final class AirportLine {
        public final Bar covered;
        public final String flights;
        public final Integer medianMinutes;

        AirportLine(String airport, FlightList.Coverage coverage, DestinationSummary durations) {
            covered = new Bar(airport, null, coverage.withBuffer, coverage.flights);
            flights = Words.number(coverage.flights);
            medianMinutes = durations == null ? null : durations.getMedianMinutes();
        }
    }

    Overview(PublishedLookup source, FlightList flights) throws IOException {

        summary = source.published.summary();

        status = Health.status(summary);
        forced = Health.forced(summary);
        healthy = forced.isEmpty() && summary.getWarnings().isEmpty();
        BasisCounts counts = summary.getFlights();
        flightCount = Words.number(flights.flights);
        withBuffer = Words.number(counts.getOwn() + counts.getSimilar());
        usedCount = Words.number(summary.getOrderRows().getUsed());

        busiestReducer = Words.decimal(Outcomes.busiestOverMean(summary.getReducerRows()), 2);

        tables.add(new InputTable(Table.ORDERS, summary.getOrderRows(), summary));
        if (summary.getFlightRows() != null) {
            tables.add(new InputTable(Table.FLIGHTS, summary.getFlightRows(), summary));
        }
        BiConsumer<Basis, Long> addBasis =
                (basis, count) -> bases.add(new Bar(basis.name(), basis.meaning, count, flights.flights));
        addBasis.accept(Basis.OWN, counts.getOwn());
        addBasis.accept(Basis.SIMILAR, counts.getSimilar());
        addBasis.accept(Basis.TOO_FEW_ORDERS, counts.getTooFewOrders());
        addBasis.accept(Basis.ALL_OUTLIERS, counts.getAllOutliers());
        Map<String, DestinationSummary> durations =
                summary.getDestinations().stream().collect(toMap(DestinationSummary::getDestination, place -> place));
        flights.byAirport.entrySet().stream()
                .sorted(Comparator.comparingLong(airport -> -airport.getValue().flights))
                .forEach(airport -> airports.add(
                        new AirportLine(airport.getKey(), airport.getValue(), durations.get(airport.getKey()))));
        for (HotFlight hot : summary.getHottestFlights()) {
            hottest.add(new Bar(
                    hot.getFlightNumber() + " to " + hot.getDestination(),
                    hot.getSalts() > 1 ? hot.getSalts() + " salts" : null,
                    hot.getOrders(),
                    Outcomes.orders(summary.getOrderRows())));
        }
        Settings settings = source.serving.settings;
        given = settings.given;
        defaults =
                settings.inForce(Stream.of(RuleSettings.ALL, Serving.SETTINGS, Setting.listOf(RunSettings.MAX_REJECTED))
                        .flatMap(List::stream)
                        .filter(setting -> !settings.has(setting))
                        .collect(toList()));
    }
}
