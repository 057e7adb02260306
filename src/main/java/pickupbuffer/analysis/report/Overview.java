package pickupbuffer.analysis.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.DestinationSummary;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.HotFlight;
import pickupbuffer.avro.RejectReason;
import pickupbuffer.avro.RowCounts;
import pickupbuffer.avro.Summary;
import pickupbuffer.common.RunSettings;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.table.Table;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.pipeline.checks.Health;
import pickupbuffer.pipeline.checks.Outcomes;
import pickupbuffer.rules.Basis;
import pickupbuffer.rules.Outcome;
import pickupbuffer.serving.PublishedLookup;

/** The page's tables. The template reads these fields, and escapes every one. */
public final class Overview {
    /** The template puts this round a count. */
    public final UnaryOperator<String> number = digits -> Words.number(Long.parseLong(digits));

    public final int chartedCount = FlightList.MAX_CHARTS;
    public final Summary summary;
    public final String status;
    public final boolean healthy;
    public final List<String> forced;
    public final Bar covered = new Bar("flights", null, 0, 0);
    public final List<InputTable> tables = new ArrayList<>();
    public final List<Bar> bases = new ArrayList<>();
    public final List<Bar> airports = new ArrayList<>();
    public final List<Bar> hottest = new ArrayList<>();
    public final List<GivenSetting> given;
    public final List<GivenSetting> defaults;
    public final String busiestReducer;

    /** A count, and the whole that it is a share of. */
    public static final class Bar {
        public final String label;
        public String detail;
        public long count;
        public long whole;

        Bar(String label, String detail, long count, long whole) {
            this.label = label;
            this.detail = detail;
            this.count = count;
            this.whole = whole;
        }

        public String percent() {
            return Words.percent(count, whole);
        }

        /** The label, where it is a code such as TOO_FEW_ORDERS. */
        public String words() {
            return StringUtils.capitalize(label.replace('_', ' ').toLowerCase(Locale.ROOT));
        }

        void add(boolean counts) {
            count += counts ? 1 : 0;
            whole++;
        }
    }

    /** What became of the orders, or of the flights table. */
    public static final class InputTable {
        public final String name;
        public final long read;
        public final List<Bar> outcomes = new ArrayList<>();
        public final List<String> rejects = new ArrayList<>();

        public InputTable(String name, long read) {
            this.name = name;
            this.read = read;
        }
    }

    Overview(PublishedLookup source) throws IOException {
        summary = source.published.summary();
        status = Health.status(summary);
        forced = Health.forced(summary);
        healthy = forced.isEmpty() && summary.getWarnings().isEmpty();
        busiestReducer = Words.decimal(Outcomes.busiestOverMean(summary.getReducerRows()), 2);
        addCoverage(source.published);
        addTable(Table.ORDERS, "orders", summary.getOrderRows());
        if (summary.getFlightRows() != null) {
            addTable(Table.FLIGHTS, "the flights table", summary.getFlightRows());
        }
        for (HotFlight hot : summary.getHottestFlights()) {
            String flight = hot.getFlightNumber() + " to " + hot.getDestination();
            String salts = hot.getSalts() > 1 ? hot.getSalts() + " salts" : null;
            hottest.add(new Bar(flight, salts, hot.getOrders(), Outcomes.orders(summary.getOrderRows())));
        }
        given = source.serving.settings.given;
        defaults = source.inForce();
        defaults.addAll(source.serving.settings.inForce(Setting.listOf(RunSettings.MAX_REJECTED)));
        given.forEach(typed -> defaults.removeIf(setting -> setting.getName().equals(typed.getName())));
    }

    /** An airport's detail is its median. */
    private void addCoverage(PublishedDate published) throws IOException {
        Stream.of(Basis.values()).forEach(basis -> bases.add(new Bar(basis.name(), basis.meaning, 0, 0)));
        Map<String, Bar> byAirport = new TreeMap<>();
        published.forEachBuffer(row -> {
            covered.add(row.getBufferMinutes() != null);
            bases.forEach(basis -> basis.add(basis.label.equals(row.getBasis())));
            Bar airport = byAirport.computeIfAbsent(row.getDestination(), code -> new Bar(code, null, 0, 0));
            airport.add(row.getBufferMinutes() != null);
        });
        for (DestinationSummary place : summary.getDestinations()) {
            if (byAirport.containsKey(place.getDestination())) {
                byAirport.get(place.getDestination()).detail = Integer.toString(place.getMedianMinutes());
            }
        }
        airports.addAll(byAirport.values());
        airports.sort(Comparator.comparingLong(airport -> -airport.whole));
    }

    private void addTable(Table table, String name, RowCounts rows) {
        InputTable shown = new InputTable(name, rows.getRead());
        for (Outcome outcome : Outcome.values()) {
            if (table == Table.ORDERS || Outcomes.of(rows, outcome) > 0) {
                String meaning =
                        table == Table.FLIGHTS && outcome == Outcome.USED ? "Could be joined" : outcome.meaning;
                shown.outcomes.add(new Bar(outcome.toString(), meaning, Outcomes.of(rows, outcome), rows.getRead()));
            }
        }
        for (RejectReason reason : summary.getRejectReasons()) {
            if (reason.getExample().getInput().equals(table.toString())) {
                shown.rejects.add(Outcomes.describe(reason));
            }
        }
        tables.add(shown);
    }
}
